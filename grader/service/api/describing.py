"""What the routes share in their OpenAPI descriptions."""

from collections.abc import Callable
from typing import Any

from fastapi import APIRouter, Depends, Response
from pydantic import BaseModel, ConfigDict


class Refusal(BaseModel):
    detail: str


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)


def router_for(tag: str, guard: Callable[..., Any]) -> APIRouter:
    responses = refusals(400, 401, 403, 404, 409, 413, 422)
    return APIRouter(
        prefix="/api/v1", tags=[tag], dependencies=[Depends(guard)], responses=responses
    )


def refusals(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {status: {"model": Refusal} for status in statuses}


def multipart(*text_fields: str, more_files: tuple[str, ...] = ()) -> dict[str, Any]:
    files = {name: {"type": "string", "format": "binary"} for name in ("file", *more_files)}
    properties = {**files, **{name: {"type": "string"} for name in text_fields}}
    schema = {"type": "object", "properties": properties, "required": ["file"]}
    content = {"multipart/form-data": {"schema": schema}}
    return {"requestBody": {"required": True, "content": content}}


def file_of(media_type: str) -> dict[str, Any]:
    return {"response_class": Response, "responses": {200: {"content": {media_type: {}}}}}
