"""The screens of `web`, hosted in a phone's browser. `tools/pocket` builds the site around it."""
