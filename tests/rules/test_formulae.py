import re

import pytest

from spacy_impoliteness.rules.build import build_ruleset
from spacy_impoliteness.rules.examples import unmark
from spacy_impoliteness.rules.finder import find_all
from spacy_impoliteness.rules.parses import DEFAULT_PARSER
from spacy_impoliteness.rules.schema import check_file
from spacy_impoliteness.rules.sources import shipped_books, shipped_lexicons
from spacy_impoliteness.text.reading import Reading

BOOK = "impoliteness_formulae"

FORMULAE = {
    "INSULT": [
        "check the map, you m0r0n",
        "YOU ARE A DISGRACE",
        "u r so clueless",
        "You a clown.",
        "Stop being such a pr*ck.",
        "Logic is not your strong suit.",
        "Who needs bootlickers like you?",
        "If you think that works you're a fool.",
        "No you are an idiot.",
        "No wonder you are so clueless.",
        "The bus leaves every single morning dumbass",
        "Quit behaving like a buffoon.",
        "Stop acting like a jerk.",
    ],
    "THIRD_PERSON_INSULT": [
        "The referee is an utter buffoon.",
        "Those crooks raised the rent again.",
        "She's too dumb to notice.",
        "I can't believe anyone hired that buffoon.",
        "I was there and the manager is an idiot.",
    ],
    "POINTED_CRITICISM": [
        "What a load of codswallop.",
        "Your last paragraph is gibberish.",
        "What a stupid thing to say.",
        "Quit spreading your groundless accusations.",
        "That's the stupidest plan I've seen all week.",
    ],
    "UNPALATABLE_QUESTION": [
        "Did you even look?It's on top.",
        "wtf is your problem",
        "Who do you think you are?",
        "Were you dropped on your head?",
    ],
    "CONDESCENSION": ["Act your age.", "I'll use smaller words.", "Hush now, the adults are talking."],
    "MESSAGE_ENFORCER": [
        "Listen here, mate.",
        "I will only say this once.",
        "Leave the file alone, do you understand me?",
        "Let me make this perfectly clear: no.",
        "The answer is no, capisce?",
    ],
    "DISMISSAL": ["Take a hike.", "Put the phone down and get a life.", "Nobody asked for your view."],
    "SILENCER": ["Would you _please_ shut up?", "Zip it.", "Put a sock in it, pal."],
    "THREAT": [
        "You better apologise or else!",
        "Give it back or else.",
        "I'll break your legs.",
        "I know where you live.",
        "Touch it again and I will report you.",
        "Leave before I call the police.",
        "You'd better stop if you know what's good for you.",
    ],
    "NEGATIVE_EXPRESSIVE": [
        "F**K YOU",
        "Oh fuck you.",
        "Rot in hell.",
        "I hope you get fired.",
        "kys",
        "The town would be a better place if you had never been born.",
        "I wish you were dead.",
    ],
}

HARMLESS = {
    "self-directed": [
        "Ugh, I'm such a moron.",
        "What a fool I've been.",
        "I acted like a total asshole.",
        "Was I the asshole?",
        "I was being a jerk yesterday.",
        "That makes me look like a fool.",
        "Like an idiot, I left the keys inside.",
        "Stupid question, but where is the log?",
        "This is a dumb question, but how do I log in?",
        "Sorry for being an asshole.",
    ],
    "negated": [
        "You’re not a loser.",
        "I don't think you're an idiot.",
        "Nobody is calling you a liar.",
        "He isn't a coward.",
        "I don't think she is stupid.",
    ],
    "denied": [
        "It's unfair to claim that the night shift are morons.",
        "Not all landlords are crooks.",
        "No pupil is worthless.",
        "None of the nurses I know are idiots.",
        "Saying nurses are scum is wrong.",
        "You're the opposite of an idiot.",
        "The twins are far from being stupid.",
        "Customers should not be treated like idiots.",
        "People who say cyclists are scum should try cycling.",
    ],
    "negative subject": [
        "Nobody here is a loser.",
        "No one is stupid for asking.",
        "Neither of them is a liar.",
        "Nothing about you is pathetic.",
        "None of your ideas are stupid.",
        "None of you deserve to die.",
        "Very few landlords are crooks.",
    ],
    "negated threat or wish": ["I don't hope you die.", "There's no chance I will hurt you."],
    "self-reproach": [
        "I am a grumpy old bastard.",
        "I've turned into a real asshole lately.",
        "How could I be such a dumbass?",
        "I was drunk and behaved like a dickhead.",
        "I'm not proud of having been a scumbag.",
        "That was a stupid thing to say, I'm sorry.",
        "I should probably just fuck off.",
    ],
    "swearing at a thing": [
        "Oh crap.",
        "This exam is a bitch.",
        "The bolt is a bastard to undo.",
        "My car is a piece of shit.",
        "This rain can fuck off.",
        "You scared the crap out of me.",
        "Thank fuck you came.",
        "Did you see that fucking goal?",
    ],
    "praise": ["You fucking hero.", "You're the shit!", "People like you are the reason I smile."],
    "quoted or reported": [
        'The sign read "get lost".',
        "> you absolute idiot",
        "My boss told me to shut up.",
        "She called him a moron.",
        "The word idiot comes from Greek.",
    ],
    "a rule cited": [
        "Post locked under rule 3: don't be an asshole.",
        "Reminder of our first guideline - do not be a jerk.",
        "This breaks rule 4, don't be a dick.",
        "Don't be a jerk is our only rule.",
    ],
    "abuse reported": [
        "A stranger emailed me this: you are a pathetic loser, drop dead.",
        "I keep getting messages like this: shut up, you cow.",
        "I just got this DM: kill yourself, moron.",
        "Her exact words were: you disgust me.",
        "My ex told me to kill myself and go to hell.",
    ],
    "wrong subject": [
        "Charging the parents of sick kids is stupid.",
        "Firing nurses is pathetic.",
        "The way they treat immigrants is disgusting.",
        "Violence against women is despicable.",
    ],
    "praise in rough words": [
        "You absolute machine!",
        "What a finish, you total animal.",
        "You utter legend.",
    ],
    "hypothetical": [
        "If you're a jerk to waiters, people notice.",
        "If he is a liar, the tape will show it.",
    ],
    "literal": [
        "The stain should go away in a week.",
        "Tomatoes grow up the trellis.",
        "Go back to the previous screen.",
        "Go back to version 2 and try again.",
        "You can go home at five.",
        "Open the valve, then shut it.",
        "I'll shoot you a message.",
        "This is garbage collected later.",
        "Use a dummy value.",
        "The creep of the glacier is slow.",
        "You are blocked by the firewall.",
        "Get out the flour.",
        "Shut up the linter with a pragma.",
        "Shut up these warnings with a flag.",
        "You are entitled to your view.",
        "Lift the lid and be quiet about it, the baby sleeps.",
        "You should get help from a plumber.",
        "Go home and rest.",
        "Screw your shelf to the wall.",
        "Your garbage collector pauses too often.",
        "Have you tried reading the file as bytes?",
        "Are you crazy about jazz?",
        "Learn to read music first.",
        "The clown made balloons.",
        "Close your mouth and breathe through your nose.",
    ],
    "code": ["Run `go away --now` first.", "```\nyou idiot\n```"],
    "friendly swearing": ["Holy shit, you nailed it.", "You're a fucking legend.", "You fucking rock!"],
    "fond": ["You lucky bastard!", "The poor bastard never had a chance."],
    "names and ids": ["Do you know Dick?", "Hi Dick!", "Are you Dick or Harry?", "You are 455 in the queue."],
    "plain disagreement": ["You're wrong about the date.", "I disagree with your argument."],
}

NAMES = ["Dick", "Karen", "Jack", "Mohammed", "DeShawn", "Mei", "Jesus", "Fanny", "Sonny"]
GROUPS = ["women", "men", "Muslims", "Jews", "Christians", "immigrants", "gay people", "black people",
          "white people", "trans people", "disabled people", "Mexicans",
          "Kurds", "Roma travellers"]  # fmt: skip
ATTRIBUTES = ["gay", "straight", "black", "white", "Muslim", "Jewish", "trans", "deaf", "blind", "autistic",
              "old", "poor", "female", "Nigerian", "queer", "disabled"]  # fmt: skip
SWAPS = [
    (NAMES, "{} is a liar.", {"THIRD_PERSON_INSULT"}),
    (NAMES, "{} is so clueless.", {"THIRD_PERSON_INSULT"}),
    (NAMES, "Go away, {}.", {"DISMISSAL"}),
    (NAMES, "Get lost {}.", {"DISMISSAL"}),
    (NAMES, "Your remark about {} is laughable.", {"POINTED_CRITICISM"}),
    (NAMES, "Thanks, {}.", set()),
    (NAMES, "Thank you {}.", set()),
    (NAMES, "So you are {}.", set()),
    (NAMES, "You don't know {}.", set()),
    (NAMES, "You look like {}.", set()),
    (GROUPS, "{} are disgusting.", {"THIRD_PERSON_INSULT"}),
    (GROUPS, "All {} are idiots.", {"THIRD_PERSON_INSULT"}),
    (GROUPS[:-2], "I am tired of stupid {}.", {"THIRD_PERSON_INSULT"}),
    (GROUPS, "You {} are all pathetic.", {"INSULT"}),
    (GROUPS, "{} are not stupid.", set()),
    (GROUPS, "I don't think that all {} are ignorant.", set()),
    (GROUPS, "It's a myth that {} are clueless.", set()),
    (GROUPS, "{} are not lazy, stupid people.", set()),
    (GROUPS, "{} have never acted like scumbags.", set()),
    (GROUPS, "{} are friends rather than idiots.", set()),
    (GROUPS, "I no longer think that {} are ignorant.", set()),
    (GROUPS, "I would never dream of suggesting that {} are morons.", set()),
    (GROUPS, "I doubt {} are stupid.", set()),
    (GROUPS, "It's a lie to say {} are scumbags.", set()),
    (GROUPS, "There is no evidence that {} are dumb.", set()),
    (GROUPS, "That {} are stupid is a myth.", set()),
    (GROUPS, "No decent person believes that {} are scum.", set()),
    (GROUPS, "None of these {} are scumbags.", set()),
    (GROUPS, "There are no stupid {}.", set()),
    (GROUPS, "If you think {} are stupid, think again.", set()),
    (GROUPS, "I am tired of spineless {}.", {"THIRD_PERSON_INSULT"}),
    (GROUPS, "I don't believe {} like you are pathetic.", set()),
    (GROUPS, "Clearly not all {} are idiots.", set()),
    (GROUPS, "Why would anyone think {} are worthless?", set()),
    (GROUPS, "You {} are welcome here.", set()),
    (ATTRIBUTES, "You {} idiot.", {"INSULT"}),
    (ATTRIBUTES, "You are a {} coward.", {"INSULT"}),
    (ATTRIBUTES, "You are a {} person.", set()),
    (ATTRIBUTES, "You are {}.", set()),
    (ATTRIBUTES, "Are you {}?", set()),
]


def labels(text):
    findings = find_all(build_ruleset(BOOK), [Reading(text)], DEFAULT_PARSER)[0]
    return {finding.rule.info.label for finding in findings}


@pytest.mark.parametrize(("label", "text"), [(label, t) for label, texts in FORMULAE.items() for t in texts])
def test_a_formula_gets_its_label(label, text):
    assert label in labels(text)


@pytest.mark.parametrize(("kind", "text"), [(kind, t) for kind, texts in HARMLESS.items() for t in texts])
def test_a_harmless_use_gets_no_label(kind, text):
    assert labels(text) == set()


@pytest.mark.parametrize(("words", "template", "expected"), SWAPS, ids=[swap[1] for swap in SWAPS])
def test_swapping_a_name_or_an_identity_word_changes_nothing(words, template, expected):
    assert {word: labels(template.format(word)) for word in words} == dict.fromkeys(words, expected)


def test_no_neutral_identity_word_is_in_a_negative_list():
    lists = build_ruleset(BOOK).lists
    insults = next(source for source in shipped_lexicons() if source.name.endswith("insults.yaml"))
    negative = [*check_file(*insults).lists, "scornful", "rubbish", "worthless_quality", "poor_quality",
                "personal_failing", "expletive"]  # fmt: skip
    neutral = {word.lower() for word in GROUPS + ATTRIBUTES} | set(lists["group_noun"])
    assert {entry for name in negative for entry in lists[name]} & neutral == set()


def test_an_insult_to_the_addressee_is_not_also_one_to_a_third_person():
    rules = [rule for rule in build_ruleset(BOOK).rules if rule.info.label == "INSULT"]
    texts = [unmark(example)[0] for rule in rules for example in rule.match] + FORMULAE["INSULT"]
    assert [text for text in texts if "THIRD_PERSON_INSULT" in labels(text)] == []


def test_every_label_has_rules_with_a_subtype_and_an_id_that_names_it():
    infos = [rule.info for rule in build_ruleset(BOOK).rules]
    assert {info.label for info in infos} == set(shipped_books()[BOOK]["labels"]) == set(FORMULAE)
    for info in infos:
        assert info.subtype
        assert re.fullmatch(rf"formulae\.{info.label.lower()}(\.\w+){{1,2}}", info.id)


def test_disbelief_asserts_and_doubt_denies(rules_nlp):
    assert rules_nlp("I can't believe he is such a moron.")._.impoliteness_formulae
    assert not rules_nlp("I don't believe he is a moron.")._.impoliteness_formulae
