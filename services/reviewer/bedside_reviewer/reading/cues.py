"""What the wording of a reply's sentence says about its job."""

import re
from collections.abc import Collection
from typing import get_args

from bedside_packs.review import Directive, Mark
from bedside_reviewer.reading.wants import PERIOD
from bedside_reviewer.schema import Marks

_CARER = (
    r"(?:doctor|physician|surgeon|specialist|nurse|team|clinic|hospital|dentist|dietitian|provider"
    r"|ward|gp|us|\w+ologist|therapist|\w+ology|surgery|department)"
)
_EMERGENCY = (
    r"\b(?:er|ed|a&e|emergency|ambulance|(?:call|dial|ring) \d{3}"
    r"|urgent (?:medical )?(?:care|help|attention|advice))\b"
    r"|急诊|急救|救护车|紧急(?:护理|医疗|就医)|[拨打] ?\d{3}(?!\d)"
)
_RECOVERY = (
    r"(?:heal|recover|improv|resolv|return|fade|settle|grow|go(?:es)? (?:away|down)|comes? back"
    r"|better|ease|subside|flatten|soften|disappear|scar|last|clear|fall|close|permanent|persist)"
)
_HAN_RECOVERY = (
    r"(?:愈|恢复|复原|改善|消|好转|变[好淡平软]|回来|长[出回好]|缓解|减轻|疤|持续|脱落|进步|退"
    r"|淡化|复发|会好)"
)
_PATTERNS: dict[str, str] = {
    "problem": (
        r"\b(?:(?:this|that|it|there|these)(?:'s| is| are| may be| could be) (?!important|best|safe"
        r"|fine|ok|difficult|hard|no need|better)|appears?|looks? (?:like|\w+ed)|sounds like|seems?"
        r"|consistent with|suspicious|suggest(?:s|ing|ive)|due to|caused by|(?:is|are) (?:\w+ )?"
        r"(?:normal|common|expected|healing|infected|likely|probably)|you (?:may |likely )?have an?"
        r"|side effect|signs? of \w+\W*$|take .{0,24}to heal)"
        r"|这是|可能是|应该是|属于|正常|常见|造成|引起|导致|看起来|像是|迹象|副作用|多半是"
        r"|是因为|表示|似乎"
    ),
    "test": (
        r"\b(?:x-? ?rays?|imaging|scans?|mri|ct|ultrasound|biops\w+|blood (?:tests?|work|count)"
        r"|cultures?|swab test|labs?|(?:swallow\w*|hearing|thyroid) (?:test|study|assessment)"
        r"|tested)\b"
        r"|x ?光|拍片|切片|活检|抽血|验血|超音波|超声|断层|核磁|磁振|化验|培养|[内胃]视?镜|"
        r"(?:做|安排|接受).{0,6}(?:检查|评估)"
    ),
    "treatment": (
        r"(?:^\W*|\b(?:please|and|can|should|to|not|don't|then|just|recommend|may|gently) |, )"
        r"(?:use|apply|take (?!up|\d|a few|sev|some t|about|time|month|week|two|a y)|keep|try"
        r"|rinse|wash"
        r"|clean|avoid|stop|continue|press|cover|chang|eat|drink|sip|rest|wear|soak|flush|elevat"
        r"|brush|chew|ice|massag|stretch|practi|switch|remov|leave|sit|stick to|give|put)"
        r"|\b(?:antibiotics?|ointment|dressing|stitches|sutures?|debridement|vaccine|booster)\b"
        r"|使用|服用|涂|敷|漱|清[洗洁]|冲洗|避免|保持|更换|换药|[多少先别][喝吃]|不要|练习|按摩"
        r"|按压|抬高|戒|休息|改[吃用]|缝合|抗生素|可以[用吃喝]"
    ),
    "followup": (
        rf"\b(?:see|consult|call|contact|tell|visit|ring|phone|go to|ask|let|refer\w*|with|to)"
        rf" (?:\w+ ){{0,3}}{_CARER}\b|\b(?:follow[ -]?up|seek|evaluat\w+ (?:in|by|at)|come (?:in"
        r"|to)"
        rf"|be seen|appointment|consultation|medical attention)\b|{_EMERGENCY}"
        r"|\b(?:get (?:medical )?help|call (?:if|the same day|today|at once|straight away))\b"
        r"|回诊|复诊|复查|就医|就诊|挂.{0,6}[科号]|门诊|[到去回来].{0,4}院|转介|来电"
        r"|(?:联络|联系|告知|告诉|通知|咨询|找|看).{0,6}(?:医|护|科|师|我们|团队)"
    ),
    "severe": (
        rf"{_EMERGENCY}|\b(?:immediate\w*|right away|at once|urgently|as soon as possible"
        r"|straight away|nearest hospital)\b|立[即刻]|马上|尽[快速]|赶[快紧]|最近的医院"
    ),
    "conditional": (
        r"\b(?:if|unless|should (?:you|it|there)|in case|as needed|whenever)\b"
        r"|如果|若|假如|万一|一旦|如[有出发仍未]|的话|(?<![小及同暂按随定准])时[,请要应就再]"
        r"|出现.{1,30}(?:请|就|应|要)|超过.{1,12}(?:请|就|应|要)"
    ),
    "prognosis": (
        rf"\b(?:will|won't|should|may|might|can|usually|generally|often|typically|likely|tends? to"
        r"|gradually|expect\w*|most)\b(?: (?!help|apply|use|have|be (?:due|from"
        rf"|a))[\w'-]+){{0,3}} {_RECOVERY}"
        rf"|\btakes? (?:\w+ ){{0,3}}(?:\d|{PERIOD}|time)|over time|with time"
        rf"|(?:会|通常|多半|大多|多数|一般|逐渐|慢慢|{PERIOD}).{{0,12}}{_HAN_RECOVERY}"
        rf"|{_HAN_RECOVERY}.{{0,6}}需.{{0,6}}(?:{PERIOD})"
    ),
    "waived": (
        r"\b(?:no need|not need|n't need|not necessary|not an emergency|unnecessary|interested)\b"
        r"|不需|不用|不必|无需|毋须"
    ),
    "defers": (
        r"\b(?:get back to you|(?:i|we)(?:'ll| will| need to| have to) (?:\w+ )?(?:ask|check"
        r"|find out"
        r"|confirm|look into|pass|forward)|(?:can't|cannot|unable to) (?:answer|comment|advise)"
        r"|(?:i|we) (?:don't|do not) know|i(?:'m| am) not sure|your (?:question|message)"
        r"|you (?:asked|mentioned)|thanks? (?:you )?for|sorry to hear|many \w+ ask)\b"
        r"|再(?:回复|回覆|答复|告诉|跟[你您]|通知)|我.{0,4}(?:问|请教|确认|查一|转达)|无法回答"
        r"|不清楚|[你您](?:问|提到)|收到|谢谢|感谢|都会问|的问题我"
    ),
    "replies": (
        r"^\W*(?:yes|no|nope|sure|of course|absolutely|not yet|not at all|certainly|that's fine"
        r"|you (?:can|may)|it is|it will|it won't|please don't|better not|both|neither"
        r"|都?(?:可以|不行|不可以|不能|不用|不需要|不会|不是|不要|不建议|需要|要|会|是|对|能"
        r"|没问题|没关系|当然可以|还不行|正常)[的喔哦啊了]?)"
        r"\s*(?:[,.!。;:~-]|$)"
    ),
    "period": rf"{PERIOD}|\d ?[ap]m\b|[\d一二两三四五六七八九十][点号]",
    "reassures": r"\b(?:normal|common|expected|harmless)\b|正常|常见",
    "all": r"\b(?:both|neither|all)\b|都",
    "refers_back": (
        r"^\W*(?:it|this|that|they|these|those|otherwise)\b|^\W*(?:这|那|它|此|通常|一般|大约)"
    ),
}
CUES = {name: re.compile(pattern) for name, pattern in _PATTERNS.items()}
MARKS: tuple[Mark, ...] = get_args(Mark)


def cues_in(sentence: str) -> frozenset[str]:
    return frozenset(name for name, pattern in CUES.items() if pattern.search(sentence))


def marks_from(found: Collection[str]) -> Marks:
    """As in the paper, only a follow-up can be conditional, and only a directive severe."""
    directive = tuple(name for name in get_args(Directive) if name in found)
    return Marks(
        directive=directive,
        severe="severe" in found and "followup" in found and "waived" not in found,
        conditional="conditional" in found and "followup" in found,
        prognosis="prognosis" in found,
    )
