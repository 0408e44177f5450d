"""Add a Truck, at its lead, to whatever has a Chase. Reads Chase; writes Truck."""

import esper

from components.movers import Chase, Truck


class LaunchTrucks(esper.Processor):
    def process(self) -> None:
        for entity, chase in esper.get_component(Chase):
            esper.add_component(entity, Truck(chase.lead))
