title: Scenic
description: The storybook card with scenery around it, and the name line on the ground.
parent: storybook
