title: Captioned
description: The plain card, with the free square's picture above its text.
