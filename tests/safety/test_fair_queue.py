from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from bedside_safety.fair_queue import FairQueue, Job, QueueLimits, Rank, Share

LIMITS = QueueLimits(short_messages=64, long_characters=32_000)
LONGEST = ["長" * 40] * 200
LENGTHS = st.lists(st.integers(1, 80), min_size=1, max_size=30)


def job(writer, texts=("a short one",), rank=Rank.PATIENT):
    return Job(writer, texts, Share(writer, rank), LIMITS)


@given(st.dictionaries(st.sampled_from("abcd"), st.lists(LENGTHS, min_size=1, max_size=6)))
def test_those_who_wait_are_served_equal_work_and_every_text_once(messages):
    queue, left, served = FairQueue(LIMITS), Counter(), Counter()
    for writer, theirs in messages.items():
        for each in (job(writer, ["長" * n for n in lengths]) for lengths in theirs):
            if queue.add(each):
                left[writer] += sum(len(part.texts) for part in each.slices)
    while queue:
        for part in queue.take():
            left[part.job.owner] -= len(part.texts)
            served[part.job.owner] += part.size
        waiting = [served[writer] for writer in +left]
        assert max(waiting, default=0) - min(waiting, default=0) <= LIMITS.slice + LIMITS.batch
    assert not any(left.values())


def test_senders_of_the_longest_messages_neither_fill_the_queue_nor_stand_in_front():
    queue = FairQueue(LIMITS)
    taken = [queue.add(job(writer, LONGEST)) for _ in range(5) for writer in "abcd"]
    assert taken[:4] == [True] * 4 and not any(taken[8:])
    for _ in range(50):
        queue.take()
    assert queue.add(job("short")) and queue.add(job("long", LONGEST))
    assert "short" in [part.job.owner for _ in range(5) for part in queue.take()]


def test_synthetic_load_waits_behind_patients_and_takes_none_of_their_room():
    queue = FairQueue(LIMITS)
    assert sum(queue.add(job(f"s{n}", rank=Rank.SPARE)) for n in range(99)) == 8
    assert sum(queue.add(job(f"p{n}")) for n in range(99)) == 64
    assert queue.add(job("suspect", rank=Rank.SUSPECTED))
    assert queue.add(job("crisis", rank=Rank.FLAGGED))
    order = []
    while queue:
        order += [part.job.rank for part in queue.take()]
    assert order == sorted(order)


def test_an_endless_flood_of_short_messages_does_not_starve_a_long_one():
    queue, served = FairQueue(LIMITS), []
    queue.add(job("long", ["長" * 40] * 6))
    for wave in range(60):
        for number in range(6):
            queue.add(job(f"{wave}-{number}", ["短" * 30]))
        served += [part.job.owner for part in queue.take()]
    assert served.count("long") == 2
