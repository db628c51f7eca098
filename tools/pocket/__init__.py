"""Builds the pocket site: the whole product as static files for a phone's browser.

`site.py` has the steps. `shell/` and `page/` have the JavaScript that runs around Python.
"""
