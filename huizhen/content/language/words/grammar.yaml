# Model-written, not reviewed by a clinician.
# Words that join, part or pad the pieces of a sentence.

# Starts a new clause.
contrast:
  en: [but, however, although, though, except, whereas, apart from, aside from, other than]
  zh: [但, 但是, 可是, 不过, 然而, 只是, 只有]

and:
  en: [and, "&", plus, as well as]
  zh: [和, 及, 以及, 与, 跟, 加, 零]

# Proves that a denial goes on.
or:
  en: [or, nor, /, and/or]
  zh: [或, 或者, 或是, 、]

# A denial does not reach past these.
new_statement:
  en: [i, he, she, it, we, they, you, there, am, is, are, was, were, has, have, had, got, just,
    only, with, because, when, while, after, before, until, since, from, for, so, then, still, yet,
    also, which, that, who, despite, due to, presents, reports, complains, developed, started,
    keeps, stopped]
  zh: [我, 他, 她, 就, 就是, 还, 还是, 还有, 却, 而, 而且, 并且, 然后, 因为, 所以, 一直, 总是, 老是,
    有点, 有些, 很, 特别, 非常, 伴, 伴有, 突然, 开始, 仍, 仍然, 又, 只, 对, 有, 是, 也, 自己]

# Ends the supposed part of "if I walk I get breathless".
consequence:
  en: [i, he, she, it, then, my]
  zh: [就, 便]

# What follows is taken for granted.
possessive:
  en: [my, his, her, our, these]
  zh: [我的, 他的, 她的, 这种, 这个, 我这]

# A denial or a hedge reaches across these.
transparent:
  en: [a, an, any, the, have, has, had, having, been, be, feel, felt, get, got, experience, notice,
    really, actually, currently, ever, even, other, further, real, obvious, significant, apparent,
    known, recent, new, associated, (sign|symptom|evidence|episode|complaint) of, suffer from, in,
    seem to, appear to, appear, look, think, think i, think (he|she|it), report, much, running,
    regular, prior, previous, visible, see, seen, diagnosed with, "on", take, taken, use, current,
    (thought|feeling|sensation|intention|plan) of, (thought|thinking) about, acute, active, history of]
  zh: [有, 过, 了, 明显, 明显的, 任何, 什么, 啥, 其他, 其它, 别的, 出现, 发生, 发现, 感觉, 感到,
    觉得, 再, 在, 是, 得, 得了, 患, 患有, 伴, 伴有, 怎么, 会, 见, 看到, 已知, 流, 淌, 长, 起, 出]

# Closes a denied list.
list_end:
  en: [either, at all, etc, so far, presents, presented, is (brought|admitted|seen), comes (in|to),
    (is|are|was|were) (noted|seen|reported|found)]
  zh: [等, 症状, 的症状, 的情况, 的现象, 的感觉, 之类, 什么的, 这些, 表现, 史, 病史]

# Rounds off one item of a list: "no bowel problems or numbness".
item_tail: {en: [problem, issue, symptom, episode, sign]}

article: {en: [a, an]}

# Takes little room in the gap of a term.
small:
  en: [a, an, the, my, his, her, in, of, "on", at, to, is, are, was, has, have, been, and, it,
    really, very, so, feel, bit, little, both, left, right, side]
  zh: [的, 了, 地, 得, 很, 有点, 有些, 特别, 非常, 一直, 总是, 老是, 突然, 感觉, 这里, 那里, 这边,
    部位, 位置]

# Marks a statement of its own, which a denial before it does not cover.
emphasis:
  zh: [很, 特别, 非常, 有点, 有些, 一直, 突然, 突发, 越来越, 厉害]

is:
  en: [am, is, are, am (now|only|just), is (now|only|just), (just |)turned]
  zh: [是, 今年, 才, 刚, 刚满, 刚刚, 满, 现在, 目前, 已经, 今天(才|刚|刚满|才刚满|满)]

mask:
  zh: [(增|更|参|添)加, 加(重|剧|快|深|大|上|班), 零(星|食), 不但, 不只是, 不过敏, 和平, 暖和, 温和, 来不及, 及时, 跟腱, 脚跟, 脚后跟, 足跟, 就诊, 就医, 大便,
    小便, 便血, 便秘, 排便, 方便, 黑便, 血便]
