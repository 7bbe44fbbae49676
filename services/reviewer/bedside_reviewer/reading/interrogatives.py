"""Whether a clause asks something, with or without a question mark."""

import re

AUXILIARY = (
    r"(?:is|are|am|was|were|do|does|did|can|could|should|shall|will|would|may|must|has|have)"
    r"(?:n'?t)?"
)
WH_WORD = r"(?:what|how|why|when|where|which|who)"
_SUBJECT = r"(?:i|we|he|she|it|they|you|this|that|these|those|there|my|our|his|her|the|any\w*)"
WH_QUESTION = (
    rf"(?:{WH_WORD}(?:'?s| {AUXILIARY}| to)\b|(?:what|how) (?:about|if|else|come)\b"
    r"|how (?:long|often|much|many|soon|bad|serious|far)\b|what (?:kind|type|sort|cause|happen)"
    rf"|(?:what|which) (?!{_SUBJECT}\b)(?:\w+ ){{1,2}}(?:{AUXILIARY}|to)\b)"
)
INVERSION = (
    r"(?:(?:can|could|should|shall|may|must|am|will|would|do|did) (?:i|we)"
    r"|(?:can|could|should|will|would|does|is) (?:it|this|that|he|she|there|my|his|her)"
    r"|(?:are|will|can|should) (?:they|these|those|the|there)|(?:can|could|do|would) you"
    r"|(?:can|could|does) (?:some|any)(?:one|body))\b"
)
OPENER = (
    r"(?:(?:and|also|but|so|then|or|plus|oh|ok|okay|hi|hello|hey|please|pls|btw|now|just|nurse"
    r"|doctor|lastly|finally|second|first|\d[.)]?) ){0,3}"
)
REPORTED = (
    r"\b(?:(?:wonder(?:ing|ed)?|(?:want(?:ed)?|like|need) to (?:know|ask|check)|curious)(?= \w)"
    r"|(?:not sure|unsure|don'?t know|do not know|can'?t tell|no idea)"
    rf"(?= (?:if|whether|{WH_WORD})\b)"
    rf"|(?:tell|let|advise|show|teach) (?:me|us)(?: know)?(?= (?:if|whether|{WH_WORD})\b)"
    r"|(?:tell|teach) (?:me|us) (?:more )?about|(?:need|like|want) (?:some )?(?:advice"
    r"|information) (?:on|about)"
    r"|please (?:explain|advise on|confirm|recommend|suggest|identify|diagnose)"
    r"|(?:see|check|look|determine) (?:if|whether) (?:it|this|i|my|the|there))\b"
)
_ENGLISH = re.compile(
    rf"^\W*{OPENER}(?!which (?:is|was|are|has) (?!be[st]|the|ok|safe|more))(?:{WH_QUESTION}"
    r"|(?!have |do (?:it|th|my|any)|did (?:th|my|his|her)"
    rf"|was the ){AUXILIARY} {_SUBJECT}\b|have (?:i|you|we)\b"
    r"|(?:is|are|does) (?!not\b|\w+ly\b|still\b|a bit\b|very\b)\w+ \w+"
    r"|(?:can|will|should) (?!\w+ly\b|not\b|be\b)(?:\w+ ){1,2}(?:be|help|cause|make|hurt|affect)\b"
    r"|any (?:\w+ )?(?:tips?|advice|ideas?|suggestions?|ways?|chance|solutions?)\b)"
    rf"|{REPORTED}"
)
A_NOT_A = (
    r"(?<![不没])(?P<verb>[\u4e00-\u9fff])[\u4e00-\u9fff]?[不没](?P=verb)|是否|能否|可否|有无|与否"
)
HAN_WH = (
    r"怎么|怎样|咋|如何|为何|为啥|为毛|什么|甚么|啥|哪|几时|何时|多久|多长|多少|多大|多高|多远"
    r"|多严重|有多[深宽重]"
    r"|(?<![好十这前了过没近上那些的有])几(?:天|次|周|个|年|点|岁|颗|餐|号|楼|成|级|度|期|口|罐"
    r"|粒|片|针|分|小时)"
)
_HAN = re.compile(
    rf"{A_NOT_A}|{HAN_WH}|吗(?!啡)|(?<![什怎这那多要甚])么\W*$|(?:能|会|要|可以|用|是"
    rf"|有).{{0,12}}[不没嘛]\W*$"
    r"|[好了]没有?\W*$|(?:不用|不会|不需要|没事|没关系|没问题|不要紧|可以|应该).{0,8}吧\W*$"
    r"|^是.{1,14}还是|(?:要|该|用).{1,12}还是(?!很|会|有|没|不)"
    r"|求.{0,4}(?:办法|方法)|^(?:那|还有).{1,8}呢\W*$"
)
# The same words also mean "any", "not very" or "a few", and open reported speech.
_HAN_STATEMENT = re.compile(
    r"(?:没有?|不是|不算|不太|(?<![要用需会能])不)[\u4e00-\u9fff]?(?:什么|怎么|啥|多久|多少|多大)"
    r"|(?:什么|怎么|怎样|哪里|哪儿|啥)(?!办|回事).{0,3}[都也]|什么的|哪怕|哪知|动不动|不一样"
    r"|流不开|不得不|时不时"
    r"|(?:不管|无论|不论).{0,8}|(?:被|给)(?:什么|啥)|(?<![要术过])几天[前了来]|不知道?怎么(?:的"
    r"|就|搞)|多多少少"
    r"|几(?:天|次|个|针|年).{0,3}了|(?:医生|医师|护理师|护士|他|她)问我.*"
)
_PLEA = re.compile(
    r"\b(?:(?:take|have) (?:a|at) look|look at|help|advi[cs]e|suggestions?|guidance|explain"
    r"|think|opinions?|thoughts|check (?:it|this)|know|tell)\b"
    r"|看看|看下|看一下|帮忙|帮帮|帮我|分析|指点|指教|支招|解答|请教|知道|懂"
)
_CALL = re.compile(
    r"\W*(?:can|could|would) (?:some|any|you)\w* (?:\w+ ){0,4}(?:look\b|give (?:me|us) some adv)"
)
_PLEA_FILLER = re.compile(
    r"\b(?:can|could|would|will|do|does|what|you|i|me|us|my|some\w*|any\w*|every\w*|please|pls"
    r"|kind\w*|give|get|offer|provide|an?|at|to|it|this|the|with|out|for|about|of|on|experts?"
    r"|doctors?|nurse|there|is|are|who|here|have|has|tell|friends?|fellow|patients|good|wound"
    r"|injury|and|thanks?|professionals?|people|person)\b"
    r"|有没有|能不能|可不可以|可以|大神|大家|医生|大夫|各位|朋友|哪位|麻烦|谢谢|一下|好心人|伤口"
    r"|[请求能谁有人的吗啊吧呢们我给下来你您这个得]|\W"
)
_LOOK = re.compile(
    r"(?:take|have) (?:a|at) look|please (?:look|check|advise)|看看|看下|看一下|分析|支招"
)
_SOCIAL = re.compile(
    r"^\W*(?:how are you(?: doing| today)?|are you there|(?:can|may|could) i ask(?: you)?"
    r"(?: a question| something)?|(?:i have|just) (?:a|one|two|some|a few) (?:\w+ )?questions?"
    r"|you know|ok(?:ay)?|hello|hi|really|你好吗|在吗|有人在?吗|(?:我?想|可以|能)?请?问(?:一下|问)?"
    r"(?:[一两几三]?个问题)?吗?|请问(?:医生|医师|护理师|护士|大家|各位)|对吧|对不对|好吗)\W*$"
)
_COURTESY = re.compile(
    r"\b(?:thank you|thanks?|so much|very much|a lot|ok(?:ay)?|got it|great|good|morning|night"
    r"|bye|hello|hi|nurse|doctor|i see|understood|yes|no|will do|for (?:your|the) help)\b"
    r"|谢谢|感谢|多谢|好的|了解|知道了|明白|收到|再见|[你您]好|[早午晚]安|护理师|护士|医[生师]|辛苦"
    r"|[你您好嗯哦喔了啦我]|[\W_]"
)


def asks(clause: str) -> bool:
    if is_social(clause):
        return False
    return bool(_ENGLISH.search(clause) or _HAN.search(_HAN_STATEMENT.sub("~", clause)))


def announces_a_question(sentence: str) -> bool:
    """By a final question mark, or by the Chinese "may I ask"."""
    return re.search(r"\?[\W_]*$|(?:请问|想问|想知道)\W*\w{5}", sentence) is not None


def is_plea(clause: str) -> bool:
    """A call for attention with no subject of its own: "can anyone help?"."""
    if _CALL.match(clause) and not re.search(r"\b(?:if|whether|what|how|why|when)\b", clause):
        return True
    return bool(_PLEA.search(clause)) and len(_PLEA_FILLER.sub("", _PLEA.sub("", clause))) < 2


def asks_for_a_look(clause: str) -> bool:
    return _LOOK.search(clause) is not None


def is_social(clause: str) -> bool:
    """Worded as a question, but nothing that a reply has to answer."""
    return _SOCIAL.match(clause) is not None


def is_courtesy(text: str) -> bool:
    """Nothing but greetings, thanks and punctuation."""
    return not _COURTESY.sub("", text)
