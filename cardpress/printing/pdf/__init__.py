"""From Chromium's printed pieces to the finished PDF."""
