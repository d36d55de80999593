title: Kits
seed: 2026-autumn
