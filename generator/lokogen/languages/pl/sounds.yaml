# The keys are explained in ../en/sounds.yaml.
letters: both
groups:
  - {are: ch cz dz dź dż rz sz}
  # Before a vowel the i only softens (siano). Elsewhere it is heard as well (sito).
  - {are: ci dzi ni si zi, before: a ą e ę o ó u}
  - {are: ci dzi ni si zi, heard: i, blend: yes}
apart: >-
  mar|zn mar|zł mar|zl zamar|za odmar|za mier|zi tar|zan
  od|zna od|zysk od|zyw od|żyw pod|ziem nad|ziem nad|zór nad|zwycz pod|zwrot
  s|ilos s|ilikon s|inus s|ingiel
