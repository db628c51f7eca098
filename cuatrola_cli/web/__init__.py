"""The screens for phones: one Flask application, which `laptop/` and the pocket site both host.

The frame: `app` builds the application from what `hosting` describes. `permissions` says who may
open a route, `club` what a route may ask for, `folder` what the files hold, and `rendering` draws.

A kept match: `starting`, `meetings` and `new_files` begin one. `score`, `mending` and `sharing`
are its screens. `forms` reads a tap, `taps` takes it once, `news` words it, and `clash` answers
one that came too late.

`evening` has the home screen and the standings. `schedule` and `shared_pages` are the slow jobs
that read the folder. The desk, disputes, the house and drills have modules named after them.
"""
