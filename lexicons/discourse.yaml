# Words of argument, for patterns/discourse_moves and the thread tagger. Model-written.
version: 1

move_adverb: [really, just, simply, actually, even, still, clearly, obviously, completely, totally, entirely, absolutely,
  quite, also, honestly, literally, exactly, certainly, definitely, strongly, fully, flat out, plain, plainly, utterly,
  already, ever, basically, essentially, only, merely, apparently, deliberately, intentionally, conveniently, blatantly,
  constantly, repeatedly, fundamentally, wholeheartedly, largely, mostly, pretty, very, so, factually, patently, at all]
move_that: [that, this, it, which, what you (said | are saying | wrote), your $move_contribution, that $move_contribution,
  this $move_contribution]
move_contribution: [argument, arguments, point, points, claim, claims, comment, comments, post, reply, response, answer,
  statement, statements, analogy, comparison, example, examples, logic, reasoning, premise, view, position, assertion,
  assumption, conclusion, definition, question, questions, opinion, explanation, idea, edit, edits, words, stance]
move_evidence: [evidence, proof, source, sources, citation, citations, data, study, studies, statistics, stats, numbers,
  research, reference, references, link, basis]
move_untrue: [wrong, false, incorrect, untrue, mistaken, inaccurate, a lie, a myth, backwards]
move_true: [true, correct, right, accurate, the case, so, how (it | that | this | _) works]
move_absurd: [ridiculous, absurd, laughable, ludicrous, hilarious, silly, preposterous, comical, a joke, delusional, insane,
  crazy, naive, childish, nonsensical, farcical, bizarre]
move_abuse: [stupid, dumb, idiotic, moronic, asinine, bullshit, bs, horseshit, crap, garbage, rubbish, nonsense, pathetic,
  ignorant, disgusting, retarded, shitty, trash, drivel, bollocks]
move_swearing: [fuck, fucking, fucked, fuckin, shit, shitty, bullshit, damn, goddamn, asshole, assholes, ass, dick, bitch,
  the hell, crap, piss, pissed]
move_misconduct: [rude, condescending, disingenuous, dishonest, obtuse, pedantic, hostile, insulting, unfair, evasive,
  patronizing, patronising, dismissive, disrespectful, uncivil, offensive, snarky, petty, difficult, hypocritical,
  biased, disruptive, misleading, a troll, a hypocrite]
move_dodging: [ignoring, ignored, ignore, dodging, dodged, avoiding, avoided, evading, deflecting, twisting, twisted,
  misrepresenting, misrepresented, misrepresent, distorting, misquoting, strawmanning, misreading, misread,
  misinterpreting, misinterpreted, misconstruing, cherry picking, nitpicking, trolling, lying, insulting, insulted,
  attacking, attacked, accusing, accused, downvoting, refusing, refuse, refused, failed, fail, failing, dismissing]
move_engage: [answer, answered, answering, address, addressed, addressing, read, reading, respond, responded, responding,
  listen, listening, engage, engaged, engaging, bother, bothered, acknowledge, acknowledged, explained, provided, shown]
move_said: [said, stated, explained, mentioned, told you, pointed out, wrote, written, noted, answered, addressed, asked,
  been saying]
move_fallacy: [fallacy, fallacious, straw man, strawman, non sequitur, slippery slope, circular (reasoning | logic | argument),
  false (equivalence | equivalency | dichotomy | dilemma | analogy), begging the question, anecdotal, cherry picked,
  appeal to (authority | emotion | nature), no true scotsman]
move_relative: [wife, husband, partner, girlfriend, boyfriend, mother, mom, mum, father, dad, parents, brother, sister, son,
  daughter, kids, children, family, friend, friends, grandmother, grandfather, uncle, aunt, cousin, boss, job, neighbour,
  neighbor, coworker, roommate, hometown, school]
move_but: [but, however, yet, though, although, that said, that being said, still]

# Explicit connectives under the four top senses of the Penn Discourse Treebank and their usual subtypes.
connectives_cause: [because, since, given that, now that, due to, as a result of]
connectives_result: [so, therefore, thus, hence, consequently, as a result, so that, accordingly, which means]
connectives_condition: [if, unless, as long as, provided that, otherwise, assuming, in that case, only if]
connectives_contrast: [but, however, whereas, yet, on the other hand, in contrast, on the contrary, conversely, while]
connectives_concession: [although, though, even though, even if, nevertheless, nonetheless, still, regardless, despite,
  granted, that said]
connectives_conjunction: [and, also, moreover, furthermore, besides, in addition, plus, likewise, similarly]
connectives_example: [for example, for instance, such as, in particular, specifically]
connectives_restatement: [in other words, in fact, indeed, actually, in short, overall, basically]
connectives_alternative: [or, instead, rather, alternatively, except, nor]
connectives_time: [when, then, before, after, until, once, meanwhile, later, previously, finally, as soon as]

# Word categories in the manner of LIWC's function words and cognitive processes, which Empath lacks.
# A trained tagger counts every list whose name starts with `connectives_` or `talk_`. Entries are plain words.
talk_self: [i, me, my, mine, myself]
talk_group: [we, us, our, ours, let us]
talk_others: [he, she, him, her, his, they, them, their]
talk_negation: [not, no, never, nothing, none, nobody, neither, nowhere]
talk_past: [was, were, had, did, been, ago]
talk_intention: [i will, we will, i am going to, i shall, i can, i would like, i plan, i intend, go ahead, feel free, i would be]
talk_advice: [should, need to, needs to, ought, let us, we can, we could, could be, would be, better, suggest, propose, prefer,
  perhaps, maybe, how about, instead]
talk_opinion: [i think, i believe, i feel, i agree, i disagree, i do not think, i do not see, i support, i oppose,
  in my opinion, in my view, seems to me, i find, i am fine, i have no problem]
talk_tentative: [maybe, perhaps, might, may, possibly, probably, seems, seem, appears, somewhat, a bit, guess, suppose, not sure]
talk_certain: [always, never, clearly, obviously, certainly, definitely, absolutely, totally, completely, simply, undeniably,
  of course, whatsoever, at all]
talk_assent: [yes, yeah, okay, agree, agreed, fine, good, sure, right, fair, great, thanks, thank, happy, concur, support]
talk_recurrence: [again, already, still, repeatedly, repeat, repeating, keep, above, earlier, previously, as i, i said, once more,
  times, over and over]
talk_citing: [says, states, stated, writes, wrote, according to, reported, reports, quote, quotes, cites, cited, published,
  describes, described, refers, shows, concluded]
talk_evidence: [source, sources, evidence, proof, study, studies, data, research, book, books, journal, paper, reference,
  references, citation, citations, scholars, scholarly, academic, professor, university, report, page]
talk_revising: [add, added, adding, remove, removed, removing, change, changed, changes, move, moved, rewrite, rewrote, reword,
  reworded, edit, edited, revise, revised, fix, fixed, merge, update, updated, restore, restored, delete, deleted, replace,
  replaced, include, expand, trim, put, insert, mention]
talk_document: [section, sections, paragraph, sentence, wording, draft, version, title, heading, lead, intro, introduction,
  summary, text, phrase, list, table, footnote, content, material]
talk_procedure: [rule, rules, policy, policies, guideline, guidelines, consensus, moderator, moderators, mod, mods, admin, admins,
  administrator, ban, banned, block, blocked, warning, warned, violation, violates, vandalism, revert, reverting, reverted,
  civil, civility, good faith, personal attack, personal attacks, disruptive, please stop, please do not, refrain]
talk_blame: [bias, biased, agenda, propaganda, pushing, lie, lies, lying, dishonest, hypocrisy, hypocrite, ignorant, ignorance,
  nonsense, ridiculous, absurd, silly, excuse, excuses, pretend, pretending, troll, trolling, censor, censorship, refuse,
  ignore, ignoring, ignored, waste, wasting, childish, your own, yourself, you seem, you people, you keep, you do not]
talk_argument: [argument, arguments, claim, claims, point, logic, reason, reasons, fact, facts, true, false, wrong, incorrect,
  prove, proves, means, definition, difference, different]
talk_conceding: [sorry, apologies, apologize, apologise, my mistake, my bad, admit, you are right, i see, fair enough, good point,
  i missed, oops, i stand corrected]
talk_compromise: [compromise, middle ground, how about, what about, acceptable, live with, alternative, alternatively, both,
  solution, satisfy, willing, something like]
