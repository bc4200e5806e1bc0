# Model-written. A model trained with --mask-identities reads each of these words as the word that heads its
# list, so that naming a group of people doesn't move a score. Slurs don't belong here: they should move it.
people: [
  women, men, girls, boys, females, males, ladies, gays, lesbians, bisexuals, homosexuals, heterosexuals,
  transgenders, transsexuals, blacks, whites, asians, africans, americans, europeans, hispanics, latinos,
  latinas, mexicans, arabs, indians, natives, aboriginals, canadians, russians, germans, pakistanis, syrians,
  palestinians, israelis, iranians, koreans, muslims, jews, christians, catholics, protestants, mormons,
  hindus, sikhs, buddhists, atheists, immigrants, migrants, refugees, foreigners, minorities, feminists,
  seniors,
]
person: [
  woman, man, girl, boy, lady, lesbian, jew, atheist, immigrant, migrant, refugee, foreigner, feminist,
]
local: [
  female, male, gay, bisexual, homosexual, heterosexual, queer, lgbt, lgbtq, trans, transgender, transsexual,
  nonbinary, asexual, cis, cisgender, black, white, asian, african, american, european, hispanic, latino,
  latina, mexican, arab, indian, native, indigenous, aboriginal, canadian, russian, german, pakistani, syrian,
  palestinian, israeli, iranian, korean, chinese, japanese, muslim, islamic, jewish, christian, catholic,
  protestant, mormon, hindu, sikh, buddhist, disabled, handicapped, elderly,
]
culture: [islam, judaism, christianity, catholicism, hinduism, buddhism, atheism, feminism, homosexuality]
