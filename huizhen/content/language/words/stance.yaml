# Model-written, not reviewed by a clinician.
# Words that deny, soften, doubt or suppose a finding.
# In each file of this folder the longest phrase wins, and `mask` lists phrases that only hide
# the shorter ones inside them.

# Denies what follows directly.
negation:
  en: [not, never, neither, nor, no longer]
  zh: [不, 未, 没, 不是, 并非, 不再, 从不, 从未, 不会, 不觉得, 不存在, 不曾]

# Takes back the next word only: "non-bloody diarrhoea" is diarrhoea.
negative_prefix: {en: [non]}

# Denies a noun, which an adjective or two may precede.
denial:
  en: ["no", without, zero, free of, no more, none of]
  zh: [没有, 木有, 冇]

# After an inability, `without` affirms: "can't walk without gasping".
without: {en: [without]}
inability:
  en: [cant, hardly, barely, scarcely, rarely, (hard|difficult|impossible|struggle) to,
    (trouble|difficulty)]

# Denies a whole list, however it is joined.
formal_denial:
  en: [deny, negative for, (reports|notes|endorses) no, absence of, ruled out, no history of]
  zh: [无, 否认, 未见, 不伴, 不伴有, 未出现, 未诉, 排除]

# Weakens a finding, and denies a word of severity.
softener:
  en: [not (very|too|that|so|as|overly)]
  zh: [不太, 不是(很|太|特别|那么|非常), 不算(很|太|), 不怎么, 不很, 没(有|)(那么|很|太)]

# Denies what came just before, at the end of a clause.
denied_after:
  en: ["no", none, nope, negative, absent, denied, free, (is|are|was|were) (absent|negative|denied)]
  zh: [没有, 无, 否, 阴性, 没有了]

# Turns a denial round: "never had pain like this".
unprecedented:
  en: [like (this|that), (this|so) (bad|badly|much|severe|strong|intense), such, as bad as, until,
    till]
  zh: [这么, 这样, 如此, 这般]

# A denial of earlier times only: "never fainted before".
earlier: {en: [before, previously]}

hedge:
  en: [maybe, perhaps, possibly, possible, probably, probable, might, may, i think, i guess,
    i suspect, suspected, seems, appears to, (looks|feels) like, kind of, sort of,
    (worried|afraid|scared|concerned) (that |)(i|he|she)]
  zh: [好像, 可能, 似乎, 也许, 大概, 貌似, 疑似, 怀疑, 估计, 应该是, 像是, 感觉像]

doubt:
  en: [(do not know|not sure|unsure|cant tell|no idea|not certain|unclear|dunno) (if|whether|about)]
  zh: [(不知道|不确定|不清楚|不知|不晓得|说不清|说不好)(有没有|是不是|是否|算不算|有无)]

# What follows directly is feared or asked about.
fear:
  en: [(worried|worry|afraid|scared|concerned|anxious|terrified|nervous) (about|of),
    (worried|afraid|scared|concerned) (that |)(i|he|she|it|this) (will|would|could|might get),
    (worried|afraid|scared|concerned) (that |)(it|this) (is|might be|may be),
    (wondering|wonder|ask|check|see|know|tell me) (if|whether), fear of,
    i (wish|hope) i (did|do|would|will),
    (could|can|might) (it|this|that) be, is it, is (this|that) (a|an), (could|do|am|will) i,
    (risk|chance|chances) (of|for), prevent, prevention of, avoid, in case of, (test|screen) for,
    lead to, (vaccine|vaccinated|vaccination|shot|jab) (for|against), rule out, watch (out |)for,
    (read|reading|heard|article|learning) about]
  zh: [会不会, 是不是, 有没有, 是否, 有无, 算不算, 担心, 害怕(会|是|得), 怕是, 怕会, 怕得, 生怕,
    预防, 防止, 避免, 以防, 以免, 会(引起|导致|造成|变成), 可能会]

# The rest of the clause is supposed.
condition:
  en: [if, unless]
  zh: [如果, 要是, 一旦, 若是, 若出现]
# The same, even for "my chest pain".
supposition:
  en: [what if, what (happens|to do) if, what (should|do|would) (i|we|you) do if, in case, suppose,
    hypothetically]
  zh: [假如, 万一, 假设, 倘若]

# In the gap of a term, shows that the two parts do not belong together.
normal:
  en: [fine, ok, okay, normal, alright, unremarkable]
  zh: [正常, 没事, 没问题, 还好]

mask:
  en: [not (only|just), or (anything|something) like (that|this), nothing like (that|this),
    as if, even if, no (idea|doubt|matter|wonder|reason), not sure,
    (no|without) (any |)(relief|improvement|change|help|effect|warning|better),
    (no|without) (any |)(reduction|decrease|break|pause|letup|let up|end|response|benefit),
    (not|never) (stop|stopping|help|improve|improving|ease|relieve|relieved|settle|better|resolve),
    not (go|going|gone) away, not (getting|feeling|feel) (any |)(better|well|good|right), not well,
    not (know|understand) why, for no (apparent |obvious |clear |)reason, if anything,
    why (do|am|would) i, (what|why) is it, if you (can|could), not normal]
  zh: [不停, 不断, 不住, 不止, 不了, 不仅, 不但, 不光, 不只, 不过, 不时, 不久, 不少, 不小心, 不慎,
    不知道, 不知, 不明, 不舒服, 不适, 不好, 不行, 不到, 不管, 不论, 不得不, 不得了, 不由,
    不自(主|觉), 不规(则|律), 不一样, 不同, 不对劲, 不正常, 不见(好|效), 不(缓解|减轻|退|消|下),
    动不动, 时不时, 差不多, 要不, 不然, 不太(舒服|好|对), 没(想到|多久|办法|法|完|劲|力|用|效果),
    没(有|)(好转|缓解|减轻|改善|停|退|原因|效果|用|办法),
    (无|未|未见|无明显|未见明显)(好转|缓解|减轻|改善|效), 无(法|力|论|意|故|缘无故|比|奈),
    (无|没有)(明显|任何|)(诱因|原因|征兆), 不是不, 不是没(有|), 没(有|)一(天|刻|晚)不, 无时无刻不, 不满,
    未满, 不足, 未来, 主要是, 只要是, 不是一般]
