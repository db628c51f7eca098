"""The front end for phones: routes and templates over `session` and `views`."""
