"""What a bike can be riding on."""

from dataclasses import dataclass

from components.values.numbers import METRES_A_SECOND_SQUARED, Share


@dataclass(frozen=True, slots=True)
class Surface:
    name: str
    grip: float
    """The acceleration that tyres give on it, dry, in any direction, before they slide."""
    roughness: float
    """How much it shakes a rider, from 0 to 1."""
    wet: float
    snowy: float
    """The shares of that grip which rain and snow leave."""

    def grip_in(self, wetness: Share, settled: Share) -> Share:
        """The one place where the weather lowers grip."""
        return self.grip * (1 - (1 - self.wet) * wetness - (self.wet - self.snowy) * settled)


ASPHALT = Surface("asphalt", 12.5 * METRES_A_SECOND_SQUARED, roughness=0.0, wet=0.75, snowy=0.58)
GRAVEL = Surface("gravel", 8.0 * METRES_A_SECOND_SQUARED, roughness=0.55, wet=0.88, snowy=0.75)
GRASS = Surface("grass", 6.0 * METRES_A_SECOND_SQUARED, roughness=1.0, wet=0.85, snowy=0.8)
