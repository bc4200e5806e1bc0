"""The components' names. Each is a factory, a key in `doc.spans` and a getter."""

TONE = "tone_policing"
FORMULAE = "impoliteness_formulae"
QUESTIONS = "impoliteness_questions"
QUESTION_USES = "impoliteness_question_uses"
SPANS = "impoliteness_spans"
FEATURES = "impoliteness_features"
SCORER = "impoliteness_scorer"

RULE_COMPONENTS = (TONE, FORMULAE, QUESTIONS)
OPTIONAL_RULE_COMPONENTS = (QUESTION_USES,)
COMPONENTS = (*RULE_COMPONENTS, SPANS, FEATURES, SCORER)

OWN_RULES = "impoliteness_rules"  # The factory of a user's own rule component.
PARENT = "impoliteness_parent"
