"""Whether an answer says yes or no, which depends on which way the question points."""

import re

from bedside_packs.review import Value
from bedside_reviewer.schema import Marks

_AFFIRMS = re.compile(
    r"\W*(?:yes\b|sure\b|of course|absolutely(?! not)|是的|对的?\W|没错|当然(?!不)|会的|要的"
    r"|(?:可以|没问题|需要|要|会|能)[的喔哦啊]?(?:\W|$))"
)
_REFUSES = re.compile(
    r"\W*(?:no|nope|not yet|还?不(?:行|可以|能|用|会|是|算))[的喔哦]?(?:[,.!。]|$)"
)
_HEDGES = re.compile(
    r"\b(?:depends|(?:hard|difficult) to (?:say|tell|know|predict))|很难说|不一定|因人而异|取决"
    r"|难以"
)
_REASSURES = re.compile(
    r"\bno (?:problem|harm|danger|risk|reason)|(?:don't|not|no need to|nothing to) worry"
    r"|(?:not|n't) (?:hurt|harm|a problem)|没有?(?:问题|关系|影响|大碍)|不[用必要]太?(?:担心|紧张)"
    r"|不会.{0,6}(?:影响|冲突|伤害)|不[碍要][事紧]|不必忌口"
)
_ONLY_LOOKS_NEGATIVE = re.compile(
    r"不错|不过|不适(?!合|宜)|不舒服|不少|[睡吃吞]不[着好下]|[别特类个分区性]别|别[的人种家]"
    r"|不含|\b(?:as long as|if|unless|provided)\b.*"
)
_NEGATES = re.compile(
    r"\b(?:no|not|never|cannot|nothing|none|neither|unlikely|unnecessary|rare(?:ly)?|uncommon"
    r"|seldom)\b|n't|不|没|别|勿|无[需法须]|很少|罕见"
)
_HALTS = re.compile(
    r"\b(?:avoid\w*|wait|hold off|(?:stay|keep) (?:\w+ )?(?:off|away|clear)|steer clear|skip"
    r"|stop\w*|pause|quit|too (?:early|soon|low|risky)|off limits|give up|postpon\w+|cut out"
    r"|leave (?:it|them|that) (?:out|alone|for)|refrain|instead)\b"
    r"|避[免开]|禁|忌|戒|停|暂缓|再等|延[后期]|推迟|太[早低]|改[用吃喝]"
)
_ASKS_TO_HALT = re.compile(
    r"\b(?:stop|skip|avoid|quit|give up|pause|come off|cut (?:back|down|out)|fast)\b"
    r"|停|戒|忌口|避免|禁食|空腹|(?:可以|能)不[吃用戴做灌擦]"
)
_CARRIES_ON = re.compile(
    r"\b(?:keep|continue|carry on|as (?:usual|normal|before)|finish|normally)\b"
    r"|继续|照常|维持|照原|吃完|正常[吃饮进]"
)
_ASKS_IF_LASTING = re.compile(r"permanent|for ?ever|for life|永久|一辈子|一直这样|终[身生]")
_PASSES = re.compile(
    r"\b(?:temporary|improv|recover|return|settle|fade|resolve|comes? back|goes away|wears? off)"
    r"|暂时|恢复|改善|消[失退]|好转"
)
_ASKS_IF_BAD = re.compile(
    r"serious|severe|danger|worr|concern|problem|\bbad\b|matter|严重|要紧|危险|担心"
    r"|(?<!没)有(?:没有)?(?:问题|事|关系)"
)
_CALM = re.compile(
    r"\b(?:normal|common|expected|harmless|minor|mild|well|fine|usual)\b|正常|常见|轻微|放心"
)
_ASKS_IF_NORMAL = re.compile(r"\b(?:normal|usual|expected)\b|正常(?![吃饮进说讲上])")
_ASKS_IF_AMISS = re.compile(
    r"\b(?:infect\w+|pus|cancer|tumou?r|recurrence|low|high|hurt|painful)\b|感染|发炎|脓|复发|[低高]吗"
)
_ALL_CLEAR = re.compile(r"\b(?:normal|healthy|painless|benign|healing well)\b|正常|良性|良好")
_ASKS_LEAVE = re.compile(r"\b(?:can|could|may|safe|ok|okay|alright|allowed|fine)\b|可以|能|行吗")


def value_of(question: str, sentence: str, clause: str, marks: Marks) -> Value | None:
    """Read from `clause`, the part of the sentence that is about the question. All are folded."""
    if _HEDGES.search(sentence):
        return None
    return "yes" if _agrees(question, sentence, clause, marks) else "no"


def _agrees(question: str, sentence: str, clause: str, marks: Marks) -> bool:
    if _AFFIRMS.match(sentence) or _AFFIRMS.match(clause):
        return not _REFUSES.match(clause) and (
            bool(_AFFIRMS.match(clause)) or not _is_against(clause)
        )
    if _REFUSES.match(clause):
        return False
    plain = _ONLY_LOOKS_NEGATIVE.sub("", clause)
    negated = bool(_NEGATES.search(plain))
    if _ASKS_IF_BAD.search(question):
        return not (negated or _REASSURES.search(sentence) or _CALM.search(sentence))
    if _ASKS_IF_NORMAL.search(question):
        if _CALM.search(sentence):
            return not re.search(r"(?:not|n't) (?:normal|exp|usual)|不.?[正寻]常", sentence)
        if "followup" in marks.directive and not marks.conditional:
            return False
    if _ASKS_TO_HALT.search(question):
        if _HALTS.search(plain):
            return not negated
        return not (_CARRIES_ON.search(plain) or re.search(r"need|不[用必需]", plain))
    if _ASKS_IF_LASTING.search(question) and _PASSES.search(plain):
        return negated
    if _ASKS_LEAVE.search(question):
        return not _is_against(clause)
    if _ASKS_IF_AMISS.search(question) and _ALL_CLEAR.search(plain):
        return negated
    return not (negated or _HALTS.search(plain))


def _is_against(clause: str) -> bool:
    plain = _ONLY_LOOKS_NEGATIVE.sub("", _REASSURES.sub("", clause))
    if re.search(r"no need to (?:stop|avoid|wait)|不[用必需]要?(?:停|戒|忌|避)", plain):
        return False
    return bool(_NEGATES.search(plain) or _HALTS.search(plain))
