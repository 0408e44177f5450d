"""What the field guide says of each shipped animal. `Habits.doings` lists what each does."""

from typing import NamedTuple


class Notes(NamedTuple):
    facts: tuple[str, ...]
    """True of the real animal."""
    hint: str
    """At the cause of its rare moment."""


NOTES = {
    "bull": Notes(
        (
            "Cattle cannot tell red from green: it is movement that provokes a bull.",
            "He threatens side on, to show his bulk, and throws up earth with a forefoot.",
        ),
        "He takes a horn as a challenge.",
    ),
    "capybara": Notes(
        (
            "The largest rodent has webbed toes, and can stay under water for five minutes.",
            "It barks at a jaguar, and the family dives. The bump on a male's nose is a scent gland.",
        ),
        "It trusts what is no taller than itself. Crouch near one, and keep still.",
    ),
    "cow": Notes(
        (
            "A cow has no upper front teeth. She tears grass with her tongue, against a hard pad.",
            "She chews the cud for about eight hours a day, and knows her calf by its voice.",
        ),
        "Stop by the herd at sunrise or sunset, when they call.",
    ),
    "deer": Notes(
        (
            "A stag sheds his antlers every year, and grows a new pair under a skin called velvet.",
            "A fawn lies hidden for its first weeks, while its mother feeds nearby.",
        ),
        "They play in the half light, at sunrise or sunset, if you stop.",
    ),
    "duck": Notes(
        (
            "A mallard feeds by tipping up, and can spring straight off the water into flight.",
            "Only the female gives the loud quack. She oils her feathers from a gland above her tail.",
        ),
        "A sudden noise puts them up.",
    ),
    "elephant": Notes(
        (
            "A family is females and their young, led by an old cow. Grown bulls live apart.",
            "They call in rumbles too low for us to hear, and cool their blood through their ears.",
        ),
        "Wait at the water in the heat of the day.",
    ),
    "flamingo": Notes(
        (
            "It feeds with its bill upside down, pumping water through fine plates with its tongue.",
            "The pink comes from pigments in its food. Chicks are grey.",
        ),
        "They salute one another once an engine has been silent for a while.",
    ),
    "gazelle": Notes(
        (
            "A lion is quicker off the mark, but tires first, and has to creep close.",
            "The stiff-legged bounce tells a hunter that this one is too fit to be worth chasing.",
        ),
        "They show off to a hunter. Wait where lions are near.",
    ),
    "giraffe": Notes(
        (
            "Its neck has seven bones, as yours does. Its dark tongue is about 45 cm long.",
            "It walks with both legs of one side, and then both of the other.",
        ),
        "It is helpless with its head down. Cut your engine near water, and wait.",
    ),
    "hippo": Notes(
        (
            "It spends the day in water and grazes ashore at night.",
            "It can stay under for five minutes, and walks along the bottom rather than swims.",
        ),
        "That yawn is a threat, and answers a loud noise.",
    ),
    "ibex": Notes(
        (
            "Its hooves have hard rims and soft soles, which grip on steep rock.",
            "A male's horns grow all his life, to nearly a metre. Its rings tell his age.",
        ),
        "The males rise to fight only before someone who has waited a full minute, in silence.",
    ),
    "jabiru": Notes(
        (
            "The tallest flying bird of South America fishes by touch, with its bill held open.",
            "It has almost no voice. Its collar turns a deeper red when it is excited.",
        ),
        "A pair greet one another with their bills, once an engine has been silent a while.",
    ),
    "jaguar": Notes(
        (
            "Its rosettes are larger than a leopard's. It swims well, and hunts along river banks.",
            "For its size it has the strongest bite of the big cats, and can pierce a caiman's skull.",
        ),
        "It wakes for the hunt in the half light. Stop near one at sunrise or sunset.",
    ),
    "lion": Notes(
        (
            "Lions rest for up to twenty hours a day. Females do most of the hunting, and usually fail.",
            "A roar carries for 8 km. Cubs are born spotted.",
        ),
        "Stop near one at sunrise or sunset.",
    ),
    "moose": Notes(
        (
            "The largest deer, which Europe calls an elk. In winter it lives on twigs.",
            "Its legs are so long, and its neck so short, that it may kneel to feed from the ground.",
        ),
        "It gets down to feed only in peace. Cut your engine, and wait.",
    ),
    "ostrich": Notes(
        (
            "The largest bird runs at up to 70 km/h, on two toes to a foot.",
            "Cocks are black and white, and hens brown. It does not bury its head.",
        ),
        "It courts what keeps low. Crouch near one, and keep still.",
    ),
    "pig": Notes(
        (
            "A pig can hardly sweat, so it wallows to keep cool.",
            "It digs with a disc of gristle on its snout, and can smell food under the ground.",
        ),
        "It waits for mud. Stop by in the rain.",
    ),
    "reindeer": Notes(
        (
            "The only deer whose females grow antlers. It digs through the snow for lichen.",
            "The back of its eye turns from gold to blue in winter, and its feet click as it walks.",
        ),
        "It rears to warn the herd of someone on foot.",
    ),
    "rhino": Notes(
        (
            "Its horn is keratin, as your nails are, and grows back.",
            "It sees poorly, but hears and smells well. A calf stays with its mother for two years or more.",
        ),
        "It ignores a machine, but warns off someone who comes close on foot.",
    ),
    "sheep": Notes(
        (
            "Its level pupils let it see almost all the way round while it grazes.",
            "A sheep can remember the faces of fifty others for two years.",
        ),
        "They play once an engine has been silent for a while.",
    ),
    "wolf": Notes(
        (
            "A pack is a family: two parents and their young. In snow they tread in each other's prints.",
            "A howl carries for 10 km or more. Each wolf takes its own note, so a few sound like many.",
        ),
        "Keep still near the pack, under the northern lights.",
    ),
    "zebra": Notes(
        (
            "No two have the same stripes, which keep biting flies from landing.",
            "A family is one stallion, his mares and their foals. A foal can run within an hour of birth.",
        ),
        "A stallion forgets you after a full minute, if you wait in silence.",
    ),
}
