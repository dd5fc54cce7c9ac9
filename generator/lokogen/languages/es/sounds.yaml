# The keys are explained in ../en/sounds.yaml.
letters: capital
all_capitals: yes
plain: á é í ó ú ü
groups:
  - {are: ch ll rr}
  - {are: qu gu, before: e é i í, heard: q g}
