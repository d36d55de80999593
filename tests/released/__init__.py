"""What people made with a released version must open whole for good.

project/ is a project written for the first, dc063a1. made/ is what that version made of it: its
build, its Python, and the links, downloads and localStorage of its site in Chromium. Whatever has
a 2 in its name is from the second, 639bc28. Never edit any of these.
When a page changes, change how these tests find things on it, and not what they expect.
"""
