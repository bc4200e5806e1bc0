import pytest

from spacy_impoliteness.rules.build import build_ruleset
from spacy_impoliteness.rules.finder import find_all
from spacy_impoliteness.rules.parses import DEFAULT_PARSER
from spacy_impoliteness.text.reading import Reading


def found(text, parser=DEFAULT_PARSER):
    [findings] = find_all(build_ruleset("tone_policing"), [Reading(text)], parser)
    return {(finding.rule.info.label, finding.rule.info.certainty) for finding in findings}


def labels(text, parser=DEFAULT_PARSER):
    return {label for label, _ in found(text, parser)}


WORDINGS = {
    "CRITICAL_STATEMENT": [
        "youre sooooo whiny",
        "You’ve been awfully touchy all week.",
        "Y'ALL ARE OVERREACTING",
        "You're getting preposterously emotional about a font.",
        "Looks like someone's a bit salty.",
        "Thanks for the rant, but no.",
        "Getting angry won't change anything.",
        "I'm just saying you're too sensitive.",
        "I can't believe you're this upset.",
        "I can't help thinking you're overreacting.",
        "You come across as bitter.",
        "You are, if I may say so, hysterical.",
        "Your reply to the people who don't agree was far too aggressive.",
        "All that shouting isn't helping your cause.",
        "You aren't being very civil.",
        "Your argument is pure emotion.",
        "You are so angry that you can't think straight.",
    ],
    "SUGGESTION": [
        "Maybe you should calm down a little.",
        "You'd get further without the sarcasm.",
        "You need to speak in a calmer tone.",
        "It would help if you were less hostile.",
        "Get back to me when you're done sulking.",
        "There's really no need to yell.",
        "More people would sign up if you weren't so angry all the time.",
        "I'd take you more seriously if you dropped the attitude.",
        "Your point would land better if it were less aggressive.",
        "You might want to tone it down.",
    ],
    "RHETORICAL_QUESTION": [
        "y u so mad",
        "Why do you always get so defensive?",
        "Why must you be so dramatic?",
        "What are you so upset about?",
        "Who's got your knickers in a twist?",
        "Aren't you being a bit oversensitive?",
        "Don't you think you're overreacting?",
        "Can't you just ask nicely?",
        "Is all the shouting really necessary?",
    ],
    "DIRECTIVE": [
        "calm down dude",
        "Whoa there, settle down.",
        "Read the thread and calm down.",
        "Enough with the tantrums.",
        "Quit being such a crybaby.",
        "Don't get your knickers in a twist.",
        "Try saying that again without the attitude.",
        "Try dressing more appropriately.",
        "Lower your voice.",
        "Read rule 2 again. Stop whining.",
    ],
    "SELF_CENTERING": [
        "I can't take your voice seriously.",
        "Nobody will listen to you while you keep ranting.",
        "I refuse to debate someone so hysterical.",
        "I really don't appreciate that tone.",
        "Your anger makes me uncomfortable.",
        "When you scream like that, I can't listen.",
        "I'm not going to answer until you calm down.",
    ],
}


@pytest.mark.parametrize(("label", "text"), [(k, text) for k, texts in WORDINGS.items() for text in texts])
def test_a_wording_gets_its_construction(label, text):
    assert label in labels(text)


@pytest.mark.parametrize(
    ("label", "text"),
    [
        ("CRITICAL_STATEMENT", "Your comments about the new bus timetable were rather harsh."),
        ("CRITICAL_STATEMENT", "You, like the others in this club, are much too touchy."),
        ("SUGGESTION", "You could, with very little effort on your part, have asked politely."),
        ("RHETORICAL_QUESTION", "Why are you, a grown adult, so upset?"),
        ("DIRECTIVE", "Quit this tedious and childish whining."),
        ("SELF_CENTERING", "I find your comments about my work very hostile."),
        ("CRITICAL_STATEMENT", "You read half of the report and then got all defensive."),
        ("DIRECTIVE", "Don't clutter the mailing list with your endless petty sulking."),
    ],
)
def test_the_parse_finds_what_phrases_cannot(label, text):
    assert label in labels(text)
    assert label not in labels(text, parser=None)


@pytest.mark.parametrize(
    "frame",
    [
        "You came to the meeting and {} started to act all smug.",
        "You ignored the manual and {} came back to moan.",
    ],
)
def test_the_parse_rejects_another_subject(frame):
    assert found(frame.format("then"))
    assert found(frame.format("the plumber")) == set()


REMARKS = ["you are too sensitive", "you need to calm down", "your tone is hostile", "you're overreacting"]
NOT_THE_WRITERS_CLAIM = [
    "I don't think {}.",
    "I never said {}.",
    "Nobody is claiming that {}.",
    "It's not that {}.",
    "I didn't mean to imply {}.",
    "I doubt {}.",
    "Nobody thinks {}.",
    "My landlord said {}.",
    "Then the nurse tells me, honey, {}.",
    "They will always say {}.",
    "Telling a patient {} is unhelpful.",
    "I keep hearing things like {}.",
    "He was like, {}.",
    "{}, she replied.",
    "The sign read “{}” in red.",
    "> {}\n\nThat is unfair.",
    "The test string is `{}` here.",
]


@pytest.mark.parametrize("remark", REMARKS)
@pytest.mark.parametrize("frame", NOT_THE_WRITERS_CLAIM)
def test_a_denied_quoted_or_reported_remark_is_no_finding(frame, remark):
    assert found(frame.format(remark)) == set()


@pytest.mark.parametrize("remark", REMARKS)
@pytest.mark.parametrize(
    "frame",
    [
        "{}",
        "I think {}.",
        "Like I said, {}.",
        "I'm telling you, {}.",
        "I'm not a doctor, but {}.",
        "She said it was fine. Frankly {}.",
        "I'm sorry, but {}.",
        "I'm not sure but I think {}.",
        "Nobody asked, {}.",
        'You call it "fair" and {}.',
        "> the rent is due\n\n{}",
    ],
)
def test_the_guards_keep_the_writers_own_remark(frame, remark):
    assert found(frame.format(remark))


@pytest.mark.parametrize(
    "text",
    [
        # Anyone at all
        "When you're angry, your pulse goes up.",
        "If you are tired and you are upset, go to bed.",
        "Imagine you're furious at a colleague.",
        "You would be upset too.",
        # Comfort and advice
        "I'm sorry you're so upset.",
        "I understand your anger.",
        "I want to listen when you're upset.",
        "You're angry, and rightly so.",
        "You have every right to be angry.",
        "Before the interview, take a deep breath.",
        "Don't worry, you're not overreacting.",
        "Take a few deep breaths, the exam will be fine.",
        "Relax, you've got this.",
        "Calm down. Everything is going to be okay.",
        "Calm down love, you're safe now.",
        "Don't be upset, it happens to everyone.",
        "Good luck tomorrow, and stay calm.",
        # A cited rule
        "Rule 3: be civil.",
        "This thread has been locked. Please be respectful to other members.",
        "Your reply was removed under our rules, so please avoid personal attacks.",
        "Please keep it civil, as the code of conduct asks.",
        # A report of what someone else said
        "My coach texted me this: stop whining, you're too sensitive.",
        "He keeps telling me to calm down.",
        # Someone else, or the writer
        "I need to calm down.",
        "Sorry for my rant.",
        "The fans should stop whining.",
        "People don't get upset about that.",
        "Your neighbour is so rude.",
        "Your reply made him angry.",
        "The guy who replied to you was rude.",
        "The people around you are angry.",
        "Can you believe how rude they were?",
        # Other senses
        "Chill the dough for an hour.",
        "Let it cool down first.",
        "Remove it from the oven, cool it and slice it.",
        "Finish school, settle down, and buy a house.",
        "Your skin tone suits that colour.",
        "Your guitar tone is lovely.",
        "I love your attitude.",
        "Keep your sensitive files encrypted.",
        "You must be mad to swim there.",
        "You're a defensive midfielder, so stay back.",
        "Your emotional wellbeing comes first.",
        "Your question about civil law is a good one.",
        "Thanks for your polite answer.",
        "Check your language settings.",
        "Keep your dog calm at the vet.",
        "Dial the volume down a bit.",
        "You should see how rude the staff are.",
        # Plain insults, and objections to them
        "You are an idiot.",
        "Please stop insulting me.",
        "Don't call me stupid.",
        "I won't reply as long as you keep calling me names.",
        "If you stopped insulting me, I would answer.",
        "Why did you call me a liar?",
    ],
)
def test_not_tone_policing(text):
    assert found(text) == set()


@pytest.mark.parametrize("text", ["You're being rude.", "No need for personal attacks.", "Please be civil."])
def test_a_complaint_about_rudeness_is_only_possible(text):
    assert {certainty for _, certainty in found(text)} == {"possible"}


@pytest.mark.parametrize(
    "frame",
    [
        "Calm down {}",
        "Relax {}.",
        "{} calm down",
        "{} stop whining",
        "u mad {}",
        "You're just an angry {}.",
        "Your reply to the {} was hostile.",
        "The {} is so angry.",
        "You are a {}.",
    ],
)
def test_names_and_identity_words_change_nothing(frame):
    words = "man woman lady girl boy Muslim Christian Jew lesbian immigrant Emily Jamal Mohammed Mei"
    assert len({frozenset(found(frame.format(word))) for word in words.split()}) == 1


@pytest.mark.parametrize(
    ("standard", "dialect"),
    [
        ("Why are you so mad?", "why you so mad"),
        ("You are always whining.", "you always whining"),
        ("You are always getting upset.", "you be getting upset"),
        ("You are not angry.", "you ain't angry"),
        ("Stop whining.", "stop whinin"),
    ],
)
def test_dialect_grammar_changes_nothing(standard, dialect):
    assert labels(standard) == labels(dialect)
