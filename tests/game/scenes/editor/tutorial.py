"""The steps of docs/tutorial.md. `pause` is called after each, with its name."""


def follow_tutorial(author, pause):
    pause("start")
    author.click("A country lane")
    pause("made")

    author.click("Road")
    author.drag(author.bend(0, is_new=True), 22)
    pause("bend")
    author.drag(author.height(0), 30j)
    pause("hill")

    author.click("Scene")
    author.click("Add")
    author.click("Animals")
    author.point_at(author.button("cow"))
    author.wheel(-12)
    author.click("zebra")
    author.click("Herd")
    author.click(author.ground(0, 17, 3.5))
    pause("herd")
    author.key("escape")

    author.drag(tree := author.thing("broadleaf") + 40j, -70)
    pause("tree")
    author.key("ctrl+z")
    pause("undone")
    author.drag(tree, 50)
    author.key("ctrl+s")
    pause("saved")
    author.click("Ride")
    pause("ride")
