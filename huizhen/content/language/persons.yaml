# Model-written, not reviewed by a clinician.
# Words for people that name no relation.

# The user, who may go on to name someone else: "my son".
my: {en: [my, our], zh: [我, 我的, 我家, 我们家, 俺]}
he: {en: [he, him, his, himself], zh: [他]}
she: {en: [she, her, herself], zh: [她]}
# Of those pronouns, the ones that may go on to name someone else.
his: {en: [his, her], zh: [他, 她]}

# Stands for a child after "my".
aged: {en: [(year|yr|month|week|day) old, yo]}
man: {en: [man, gentleman, guy, mr], zh: [男子, 男士, 大爷, 老大爷, 小伙子, 男性患者]}
woman: {en: [woman, lady, mrs], zh: [女子, 女士, 大妈, 老太太, 女性患者]}
boy: {en: [boy, lad], zh: [男孩, 男孩子, 男童, 男婴]}
girl: {en: [girl], zh: [女孩, 女孩子, 女童, 女婴]}

# The user as the one who asks, thinks or helps, and so not as the patient.
speaker:
  en: [i (think|thought|guess|believe|suspect|wonder|mean|meant|said|know|hope|heard|read|noticed|found|saw|see|gave|tried|called|checked|measured),
    i am (so |very |really |a bit |)(worried|concerned|scared|afraid|wondering|asking|writing|calling|curious|not sure|unsure|sorry),
    i was wondering, i (do not|did not) (know|think|understand|remember),
    i (want|would like|need|wanted) to (know|ask|learn|understand|check), i have a question,
    i need (help|advice|information), i would say, (can|could|should|do|may|shall|would|must) i,
    (tell|help|give|show|let|advise|teach|remind|worries|scares) me,
    my (question|concern|worry|mistake|bad|god)]
  zh: [我(想|要|来|)(问|请问|咨询|请教|了解), 我想知道,
    我(很|好|有点|非常|特别|)(担心|着急|害怕|急), 我(该|应该|要|能|可以)(怎么|做什么|如何),
    我(给|带|帮|替|陪|看|怀疑|听说|不知道|不确定|不清楚), (告诉|帮|给|教|请)我, 我是说, 我的意思,
    我(说|写|打|记)错, 我们]

mask:
  en: [baby (aspirin|oil|powder|wipes), oh (man|boy), i °, (type|grade|stage|class|troponin|lead) i, be patient, kid you]
  zh: [其他, 他们, 她们, 他汀, 他人, 吉他, 奥司他韦, 他克莫司, 倍他, 他达拉非, 非布司他, 他巴唑,
    维他命, 妈呀, 我的(妈|天), 姨妈, 大姨妈, 自我, 家族性, 妈咪爱, 爱他美, 他定, 小儿(氨酚|感冒|止咳|退热|肺|咳|化痰|豉翘|柴桂), 小姐, 哥们]
