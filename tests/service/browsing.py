"""What a person does on a page."""

import csv

_DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def click(page, name):
    button(page, name).click()


def press(page, name):
    with page.expect_navigation():
        click(page, name)


def follow(page, name):
    with page.expect_navigation():
        page.get_by_role("link", name=name).click()


def choose_file(page, name, data):
    page.set_input_files("[type=file]", {"name": name, "mimeType": "text/plain", "buffer": data})


def drop(page, name, data):
    page.evaluate(_DROP, [name, data.decode()])


def drop_from_disk(page, path):
    """Through the browser itself, as a script cannot make a folder to drop."""
    devtools = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        devtools.send("Input.dispatchDragEvent", {"type": kind, "x": 200, "y": 250, "data": data})


def downloaded(page, name):
    with page.expect_download() as download:
        page.get_by_role("link", name=f"Download {name}").click()
    return list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines()))
