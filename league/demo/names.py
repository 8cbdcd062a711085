"""All invented."""

# A pub, its address and the matches that it can host in a night.
PUBS = {
    "Bull & Boneyard": ("12 Market Hill, Ivory Vale", 1),
    "Double Six": ("3 Station Road, Ivory Vale", 1),
    "Red Cape": ("The Green, Nether Pipley", 1),
    "Knocking Arms": ("48 Mill Lane, Ivory Vale", 1),
    "Pipley Institute": ("Chapel Street, Pipley", 2),
    "Spotted Heifer": ("1 Drovers Way, Upper Pipley", 1),
    "Chalk & Slate": ("Quarry Bank, Slatedale", 1),
    "Seven Stars": ("7 Canal Side, Ivory Vale", 1),
    "Jolly Shuffler": ("22 Bridge End, Slatedale", 1),
    "Blank Horse": ("Toll Bar, Marlbeck", 1),
}

# A team is named after its pub, with a letter where the pub has two.
DIVISIONS = {
    "Division 1": [
        "Bull & Boneyard A", "Double Six A", "Red Cape", "Knocking Arms A",
        "Pipley Institute A", "Spotted Heifer", "Chalk & Slate A", "Seven Stars",
    ],
    "Division 2": [
        "Bull & Boneyard B", "Double Six B", "Knocking Arms B", "Pipley Institute B",
        "Pipley Institute C", "Chalk & Slate B", "Jolly Shuffler", "Blank Horse",
    ],
}  # fmt: skip

FIRST_NAMES = [
    "Ada", "Alf", "Anita", "Arthur", "Barry", "Beryl", "Carl", "Cath", "Clive", "Dawn", "Delroy", "Dot",
    "Edna", "Errol", "Fran", "Gail", "Geoff", "Hazel", "Ivor", "Jean", "Joyce", "Keith", "Len", "Lorna",
    "Mavis", "Mick", "Nadia", "Norman", "Olive", "Pat", "Priya", "Ray", "Rita", "Ron", "Sheila", "Stan",
    "Tariq", "Trish", "Vera", "Winston",
]  # fmt: skip

SURNAMES = [
    "Ackroyd", "Baptiste", "Birtles", "Cragg", "Dunnock", "Eccles", "Fairclough", "Garside", "Hebden",
    "Illing", "Jowett", "Kaur", "Lumb", "Mistry", "Nuttall", "Okafor", "Pickles", "Quarmby", "Rushworth",
    "Sugden", "Thwaite", "Uttley", "Varley", "Whiteley", "Yeadon",
]  # fmt: skip

LADIES = ["Bull & Boneyard", "Double Six", "Red Cape", "Knocking Arms", "Seven Stars", "Blank Horse"]
LADIES_FIRST_NAMES = [
    "Agnes",
    "Bev",
    "Connie",
    "Elsie",
    "Glenys",
    "Iris",
    "Maureen",
    "Nora",
    "Sunita",
    "Yvonne",
]
