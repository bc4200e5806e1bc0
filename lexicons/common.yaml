# Function words that several books and the guards share. Model-written.
version: 1

# "your" is how many people spell "you're", and some dialects drop the verb.
you_are: [you are, your, you]
determiner: [a, an, the, this, that, these, those, some, any, such a, such an]
negator: [not, never, hardly, neither, nor]
modal: [can, could, may, might, must, shall, should, will, would]
other_person: [he, she, they, it, someone, somebody, everyone, everybody, anyone, anybody, people, others, who]
wh_word: [what, why, how, who, whom, whose, where, when, which]
conjunction: [and, but, so, or, then, because]
interjection: [oh, ah, aw, aww, well, okay, yeah, yea, yes, no, nah, hey, wow, whoa, woah, lol, lmao, haha, jeez,
  geez, ugh, um, uh, hmm, look, now, also, anyway, seriously, honestly, please, just, sorry, <mention>]
address: [dude, man, bro, bruh, mate, buddy, bud, pal, friend, guys, folks, people, sir, lady, son, kid, girl, boy,
  woman, madam, sis, sister, brother, honey, sweetie, sweetheart, dear, champ, chief, everyone]

reporting_verb: [say, says, said, saying, tell, tells, told, telling, yell, yells, yelled, yelling, shout, shouts,
  shouted, shouting, scream, screams, screamed, screaming, reply, replies, replied, replying, respond, responds,
  responded, write, writes, wrote, writing, ask, asks, asked, asking, claim, claims, claimed, claiming, imply,
  implied, implying, suggest, suggested, suggesting, call, calls, called, calling]
reported_verb: [says, said, tells, told, yells, yelled, shouts, shouted, screams, screamed, replies, replied,
  responds, responded, writes, wrote, asks, asked, claims, claimed, thinks]
thinking_verb: [think, thinking, believe, mean, meant, feel, assume, assuming]
# What may stand between a reporting verb and the words reported: "he said, oh just ...".
report_opening: ["(that | , | <:>)? (($interjection | $address) ,?){0,3}"]
sent_verb: [sent, sends, sending, texted, texts, messaged, messages, emailed, dmed, "(dm | pm) would", tweeted, posted, commented]
message_noun: [message, messages, dm, dms, pm, text, texts, email, emails, note, letter, reply, replies, response, comment, comments,
  words, threat, threats]
house_rule: [rule, rules, guideline, guidelines, policy, code of conduct]
