# The keys are explained in ../en/sounds.yaml.
letters: both
groups:
  - {are: дж дз}
  # The soft sign has no sound of its own.
  - {are: дь зь ль нь рь сь ть ць, heard: д з л н р с т ц ь}
  - {are: дзь, heard: дз ь}
  - {are: дд жж зз лл нн сс тт цц чч шш, heard: д ж з л н с т ц ч ш}
apart: під|з під|ж від|з від|ж над|з перед|з
