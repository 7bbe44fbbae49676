"""What kind of thing a question wants, and whether a sentence holds such a thing."""

import re
from dataclasses import dataclass

from bedside_packs.review import QuestionType
from bedside_reviewer.reading.interrogatives import A_NOT_A, HAN_WH, WH_WORD
from bedside_reviewer.schema import Polarity

_COUNT = r"(?:\d+|an?|one|two|three|four|five|six|seven|eight|ten|twelve|few|several|some|many)"
_HAN_COUNT = r"[\d一二两三四五六七八九十百千万半几数]"
PERIOD = (
    rf"\b{_COUNT}[ -]?(?:more |full |of )?(?:minute|hour|day|night|week|month|year)s?\b"
    rf"|\b(?:weeks|months|years|fortnight)\b|{_HAN_COUNT} ?[个多来]{{0,2}}(?:分钟|小时|天|日|周"
    r"|星期|礼拜|月|年)"
)
_FREQUENCY = (
    r"\b(?:every|each|daily|nightly|weekly|monthly|once|twice|times|per (?:day|week)|a day"
    r"|whenever|after meals|morning and)\b"
    rf"|每|{_HAN_COUNT} ?[次遍回餐]|早晚|天天|隔天|饭后|三餐"
)


@dataclass(frozen=True)
class Want:
    name: str
    type: QuestionType
    asked_by: re.Pattern[str]
    given_by: re.Pattern[str]
    strict: bool
    """A sentence without `given_by` can hardly be an answer."""


def _want(name: str, kind: QuestionType, asked: str, given: str, *, strict: bool = False) -> Want:
    return Want(name, kind, re.compile(asked), re.compile(given), strict)


_ACTION = (
    r"^\W*(?:please |just |then |first |gently |also )?(?:use|apply|take|keep|try|rinse|wash|clean"
    r"|avoid|go|see|call|come|stop|continue|put|press|cover|change|eat|drink|sip|do|don't|rest"
    r"|start|ask|bring|give|hold|leave|let|wear|soak|flush|raise|sleep|sit|check|get|make|add"
    r"|switch|stick|choose|carry|stay|wait|book|ring|contact|seek|remove|elevate|brush|chew)\b"
    r"|\b(?:recommend\w*|suggest|advise\w*|should|need|must|you (?:can|may|could)|helps?|best"
    r"|try)\b"
    r"|建议|请|可以|可用|应|要|需|使用|保持|避免|继续|试|多[喝吃做休]|先|记得|务必|别|勿|用|涂"
    r"|敷|服|改"
)
_VERDICT = (
    r"\b(?:yes|no|not|never|avoid|fine|ok|okay|safe|can|cannot|may|should|must|need\w*|wait|stop"
    r"|recommend\w*|necessary|allowed|best|go ahead|keep|skip|stay|until|hold off|continue)\b|n't"
    r"|可以|可|不|没|别|勿|避免|禁|忌|戒|能|要|需|建议|请|暂|停|等|继续|必须|先|建议|无妨|正常|放心"
)
# The first that matches decides.
WANTS = (
    _want(
        "cost",
        "advice",
        r"\b(?:cost\w*|price|expensive|pay|fee|covered|insurance)\b|how much is"
        r"|多少钱|费用|自费|给付|报销|贵|价|[健医]保|花多少",
        r"[$£€]|\b(?:cost\w*|free|pay\w*|paid|cover\w*|dollars|fee|charge\w*|insur\w*|price)\b"
        r"|元|块|万|费|给付|报销|[健医]保|补助|负担|价",
        strict=True,
    ),
    _want(
        "frequency",
        "advice",
        r"how (?:often|frequently|many times)|几次|几遍|多少次|多久.{0,8}一次|几天.{0,5}一次|频率",
        _FREQUENCY,
        strict=True,
    ),
    _want(
        "time",
        "outcome_prediction",
        r"how (?:long|soon|many (?:\w+ )?(?:days|weeks|months|hours))|what (?:time|day)"
        r"|(?:^|\b(?:and|also|know|me|so|wondering) )when\b"
        r"|多久|多长时间|多少?时间|多少天|(?<![好这前了])几[天周]|几个(?:月|星期|礼拜)|几年"
        r"|什么时[候间]|何时"
        r"|啥时|几时|几点|哪天|几号|好久",
        rf"{PERIOD}|\b(?:until|once|after|before|when|as soon|tomorrow|today|tonight|now|next"
        r"|\w+day|permanent\w*|for life|lifelong|\d ?[ap]m|day \d+|noon|midnight|straight away)\b"
        r"|等|直到|[之以]后|后[再才就即]|明天|今天|后天|下周|下个|现在|马上|随时|永久|终[身生]"
        r"|[周期拜][一二三四五六日]"
        rf"|{_HAN_COUNT}[点号]|月底|[上下]午|为止|当天|隔天",
        strict=True,
    ),
    _want(
        "amount",
        "advice",
        r"how (?:much|many|big|far)|what (?:dose|dosage|size)|多少|几[颗粒片罐餐口瓶包度成]"
        r"|剂量|多大",
        rf"\d|\b(?:one|two|three|four|five|six|eight|half|ten|\w*spoon\w*|pea|thin layer)\b"
        rf"|{_HAN_COUNT}(?:[颗粒片罐餐口瓶包度成杯匙毫克百千c]|公[斤克升])|薄薄",
        strict=True,
    ),
    _want(
        "place",
        "advice",
        r"\bwhere\b|\bwho\b|which (?:department|doctor|clinic|specialist|hospital|number)"
        r"|(?:kind|type) of (?:doctor|specialist)|哪一?[科家]|什么科|哪个(?:科|医)|[去在到]哪"
        r"|哪里[买有可能办申]|[找问]谁",
        r"\b(?:clinic|department|pharmac\w+|hospital|ward|desk|office|online|store|shop|team|floor"
        r"|\w+ist|\w+ician|dietitian|surgeon|worker|nurse|doctor|cent(?:er|re)|room|care|gp|er)s?\b"
        r"|科|门诊|药[局房店]|医院|中心|柜台|[师楼室站处行所]|社工|网|窗口|急诊",
        strict=True,
    ),
    _want(
        "cause",
        "identification",
        r"\bwhy\b|how come|\bcaus(?:e|es|ed|ing) (?:th|it|my)|reason|为什么|为何|为啥|为毛|原因"
        r"|怎么[会还又这一老总]",
        r"\b(?:because|due to|caus\w+|from|result\w*|effect|reason|since|so|means|likely|probably"
        r"|makes?|damag\w+|lets?|prevents?|is an?)\b|因|由于|造成|引起|导致|所致|副作用|有关"
        r"|为了|所以|是|使|让",
        strict=True,
    ),
    _want(
        "identity",
        "identification",
        r"what(?:'?s| is| are| could| might) (?!the best|i\b|good|safe|ok)|what happen|going on"
        r"|what (?:kind|type|sort) of \w+ (?:is|are) (?:it|th)|\bmean\b"
        r"|是什么(?!药)|是啥|怎么回事|咋回事|什么情况|啥情况|怎么了|咋了|什么(?:东西|意思|病)",
        r"\b(?:(?:this|that|it|these|those|they|there)(?:'s| is| are| may| could| looks?| appears?"
        r"| sounds?| seems?)|(?:is|are|be|have) (?:an?|the|likely|probably|most)|called|means"
        r"|consistent with|suggest\w*|due to|infected)\b|是|属于|叫|表示|像|考虑|指|为",
    ),
    _want(
        "normal",
        "assessment",
        r"\b(?:normal|serious|severe|dangerous|worr\w+|concern\w*|problem|bad|expected|common"
        r"|urgent|healing (?:well|ok\w*|properly))\b|how (?:is|does)|(?:look|is (?:it|this)) "
        r"(?:ok\w*|fine|alright)\W*$"
        r"|正常|严重|要紧|危险|有没有(?:问题|关系|事)|有(?:问题|关系|事)|没事|担心|大碍|怎么样",
        r"\b(?:normal\w*|common\w*|expected|usual|typical\w*|serious|worr\w+|concern\w*|harmless"
        r"|mild|minor|fine|dangerous|urgent\w*|emergency|sign|well|healthy|superficial|severe"
        r"|infect\w+|many (?:people|patients)|alarm\w*|part of|appears?|healing)\b"
        r"|正常|常见|担心|严重|要紧|危险|紧张|大碍|放心|警讯|急诊|感染|良好|轻微|很多|多数|难免"
        r"|现象|没[事问关]|尽快|立[即刻]",
    ),
    _want(
        "method",
        "advice",
        r"what (?:should|can|do|shall|could|to|else|would|helps?)|how (?:to|do|can|should|could)"
        r"|\b(?:tips?|advice|suggestions?|solutions?|ways?|methods?|remed\w+|anything)\b"
        r"|怎么|怎样|如何|咋|办法|方法|注意",
        _ACTION,
    ),
    _want("choice", "advice", r"\b(?:what|which)\b(?! about)|什么|啥|哪", _ACTION),
    _want(
        "outcome",
        "outcome_prediction",
        r"\b(?:will|going to|ever|permanent|chances?|likely to|scar)\b"
        r"|can (?:it|this|the \w+) (?:\w+ )?(?:heal|grow|recover|come|be cured|get (?:better"
        r"|worse|inf))"
        r"|会|能.{0,3}(?:好|恢复|愈合|长|活)|恢复|永久|后遗症",
        r"\b(?:will|won't|may|might|should|usually|often|most|likely|unlikely|rare\w*|expect\w*"
        r"|tends?|generally|gradually|time|risk|chance|can|permanent|temporary)\b|'ll"
        r"|会|通常|多半|大多|多数|逐渐|慢慢|可能|一般|机会|[机几概]率|风险|暂时|永久|能",
    ),
    _want(
        "permission",
        "advice",
        r"\b(?:can|could|may|should|shall|must) (?:i|we|he|she|they|my|dad|mum|mom|it|this)\b"
        r"|\bare there any"
        r"|\b(?:ok|okay|safe|alright|allowed|fine|need\w*|necessary|have to|should|require\w*)\b"
        r"|(?:what|how) about|可以|能|可否|要|需|该|用不用|必须|适合|行[吗不]|呢",
        _VERDICT,
    ),
    _want(
        "fact",
        "identification",
        "",
        r"\b(?:yes|no|not|is|are|does|appears?|looks?|likely|may|sign)\b|n't|是|不|没|像|可能"
        r"|属于|有",
    ),
)
_OPEN = re.compile(
    rf"(?:^\W*|\b(?:and|also|so|but|know|me|us|sure|wondering|ask|see|explain|idea|then|for|to|at"
    rf"|in|on|look|please|nurse|doctor|hi) |[,:] ?){WH_WORD}(?:'?s)?\b(?! about)"
    rf"|\bany (?:\w+ )?(?:tips?|advice|ideas?|sugg|solu)|{HAN_WH}|办法|方法"
)
_CHOICE = re.compile(r"\bor\b(?! not\b| any| some)|(?<=.{2})还是(?!很|会|有|没)|which is better")
_YES_OR_NO = re.compile(
    rf"{A_NOT_A}|[吗么嘛不没呢吧]\W*$|\b(?:if|whether|is|are|am|was|do|does|did|can|could|should"
    r"|shall|will|would|may|must|has|have|need|about)\b|\?"
)


def want_of(core: str) -> Want:
    return next(want for want in WANTS if want.asked_by.search(core))


def type_of(core: str) -> QuestionType:
    want = want_of(core)
    if want.name == "time" and re.search(
        r"\b(?:should|can) (?:i|we|he|she)\b|可以|要[换吃戴]", core
    ):
        return "advice"
    return want.type


def polarity_of(core: str) -> Polarity:
    if _CHOICE.search(core) and not (_OPEN.search(core) and want_of(core).strict):
        return "categorical"
    return "open" if _OPEN.search(core) or not _YES_OR_NO.search(core) else "binary"
