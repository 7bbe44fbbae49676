"""Response Content Units: what a patient asked, and what each sentence of a reply does."""
