"""Pages for printing, in black ink on white. Lengths are in millimetres, and type sizes in points."""
