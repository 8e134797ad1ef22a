// Both translators include this. What they need of it is in metal_stdlib.
