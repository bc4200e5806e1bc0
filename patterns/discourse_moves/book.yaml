# The tags of Zakharov et al. (2021), Table 1. `shown_by` names the labels of other books that show a tag.
version: 1
span: match
guards: [quotation, reported_speech]
categories:
  promoting: Moves that promote the discussion
  low_responsiveness: Moves with low responsiveness
  negative_tone: Negative tone and style
  positive_tone: Positive tone and style
  easing: Disagreement that eases tension
  intensifying: Disagreement that intensifies tension
labels:
  Moderation: {category: promoting, colour: "#c9e7c5", description: "Steers the discussion, as by calling it back to its topic."}
  RequestClarification: {category: promoting, colour: "#c9e7c5", description: "Asks what was meant."}
  AttackValidity: {category: promoting, colour: "#c9e7c5", description: "Challenges the evidence or the logic of an argument."}
  Clarification: {category: promoting, colour: "#c9e7c5", description: "Explains what the writer meant earlier."}
  Answer: {category: promoting, colour: "#c9e7c5", description: "Answers a question with information."}
  CounterArgument: {category: promoting, colour: "#c9e7c5", description: "Disagrees and gives a reason."}
  Extension: {category: promoting, colour: "#c9e7c5", description: "Builds on the previous argument without opposing it."}
  ViableTransformation: {category: promoting, colour: "#c9e7c5", description: "Moves to a new topic that is worth discussing."}
  Personal: {category: promoting, colour: "#c9e7c5", description: "Tells of the writer's own life."}
  BAD: {category: low_responsiveness, colour: "#e3dfd5", description: "Continues a squabble."}
  Repetition: {category: low_responsiveness, colour: "#e3dfd5", description: "Repeats an earlier argument and adds nothing."}
  NegTransformation: {category: low_responsiveness, colour: "#e3dfd5", description: "Distracts with a side issue."}
  NoReasonDisagreement: {category: low_responsiveness, colour: "#e3dfd5", description: "Disagrees and gives no reason."}
  Convergence: {category: low_responsiveness, colour: "#e3dfd5", description: "Comes round to the previous writer's view."}
  AgreeToDisagree: {category: low_responsiveness, colour: "#e3dfd5", description: "Declares that the matter won't be settled."}
  Aggressive: {category: negative_tone, colour: "#f9c0bb", description: "Attacks bluntly.",
    shown_by: [INSULT, POINTED_CRITICISM, DISMISSAL, SILENCER, THREAT, NEGATIVE_EXPRESSIVE]}
  Ridicule: {category: negative_tone, colour: "#f9c0bb", description: "Mocks the other writer or their argument."}
  Complaint: {category: negative_tone, colour: "#f9c0bb", description: "Objects to how the other writer behaves.",
    shown_by: [CRITICAL_STATEMENT, SUGGESTION, RHETORICAL_QUESTION, SELF_CENTERING]}
  Sarcasm: {category: negative_tone, colour: "#f9c0bb", description: "Is sarcastic, cynical or patronising.",
    shown_by: [CONDESCENSION]}
  Positive: {category: positive_tone, colour: "#b7e3dc", description: "Lowers tension with respect or thanks."}
  WQualifiers: {category: positive_tone, colour: "#b7e3dc", description: "Hedges the writer's own claim."}
  Softening: {category: easing, colour: "#c5d9f7", description: "Cushions a disagreement with something kind."}
  AgreeBut: {category: easing, colour: "#c5d9f7", description: "Agrees in part, then disagrees."}
  DoubleVoicing: {category: easing, colour: "#c5d9f7", description: "Takes another participant's voice into account."}
  Sources: {category: easing, colour: "#c5d9f7", description: "Cites an outside source."}
  RephraseAttack: {category: intensifying, colour: "#fbd5ae", description: "Restates the other's words so as to expose or distort them."}
  CriticalQuestion: {category: intensifying, colour: "#fbd5ae", description: "Puts a counter-argument as a question."}
  Alternative: {category: intensifying, colour: "#fbd5ae", description: "Offers another option without refuting."}
  DirectNo: {category: intensifying, colour: "#fbd5ae", description: "Disagrees outright."}
  Irrelevance: {category: intensifying, colour: "#fbd5ae", description: "Rejects a claim as beside the point."}
  Nitpicking: {category: intensifying, colour: "#fbd5ae", description: "Takes a post apart piece by piece."}
