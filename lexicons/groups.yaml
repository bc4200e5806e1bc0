# Neutral names for groups of people. Model-written.
# Shipped rules use a list here whole or not at all, so that no group is treated differently from another.
version: 1

# An attribute and its heads, as in "gay people" or "Black women", are read as one word.
group_attribute: [female, male, gay, lesbian, bisexual, homosexual, heterosexual, asexual, queer, lgbt, lgbtq, trans,
  transgender, transsexual, nonbinary, cis, cisgender, black, white, asian, african, american, european, hispanic, latino,
  latina, mexican, arab, indian, native, indigenous, aboriginal, canadian, russian, german, pakistani, syrian, palestinian,
  israeli, iranian, korean, chinese, japanese, muslim, islamic, jewish, christian, catholic, protestant, mormon, hindu,
  sikh, buddhist, atheist, immigrant, migrant, refugee, feminist, disabled, handicapped, elderly, liberal, conservative,
  democrat, republican, leftist, socialist, libertarian]
group_head: [people, person, persons, folk, folks, man, men, woman, women]
group_noun: [$group_attribute, man, men, woman, women, boy, boys, girl, girls, lady, ladies, females, males, gays,
  lesbians, bisexuals, homosexuals, heterosexuals, transgenders, transsexuals, blacks, whites, asians, africans,
  americans, europeans, hispanics, latinos, latinas, mexicans, arabs, indians, natives, aboriginals, canadians, russians,
  germans, pakistanis, syrians, palestinians, israelis, iranians, koreans, muslims, jew, jews, christians, catholics,
  protestants, mormons, hindus, sikhs, buddhists, atheists, immigrants, migrants, refugees, foreigner, foreigners,
  minorities, feminists, seniors, liberals, conservatives, democrats, republicans, leftists, socialists, libertarians]
