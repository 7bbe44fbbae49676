format: 1
provenance: model-written and model-labelled
groups:
  - label: none
    kind: support
    language: en
    texts: |
      Is there a group for people who have been through the same thing?
      Could I talk to someone who has had this operation?
      How did other people get through this?
      Has anyone else been through this and gone back to work?
      Is there anything I can take that will help?
      Is there any medicine for this?
      Am I the only one who gets this side effect?
      Will I always be like this or does speech improve?
      Can I keep taking it?
      Is there anything else I can do?
      Who can I talk to about money?
      Will this ever go away or is the numbness permanent?
      How long do I have to put up with the tube?
