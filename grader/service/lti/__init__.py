"""The service as an LTI 1.3 tool: signing in from an LMS, and sending grades back to it."""
