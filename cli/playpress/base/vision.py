"""How colours look to eyes that lack one kind of cone."""

Rows = tuple[tuple[float, float, float], ...]

# On linear RGB, at full severity: Machado, Oliveira and Fernandes (2009).
DICHROMACIES: dict[str, Rows] = {
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
