"""A flat, straight level with one assignment."""

ELEPHANTS = '{ kind = "elephant", along = 400, across = 12, herd = 3 }'
POND = '{ kind = "pond", along = 400, across = 32, height = 20 }'


def level_text(keys="", things=(ELEPHANTS,), subject="elephant", top="", length=600):
    road = f"[[segment]]\nlength = {length}\nscenery = [{', '.join(things)}]"
    return f'handling = "sport"\n{top}\n{road}\n[[assignment]]\nsubject = "{subject}"\n{keys}\n'
