# Each command, and its flags.
lokogen: [--version, --install-completion, --show-completion]
lokogen build: [--output VALUE, -o VALUE, --paper VALUE, --tile-size VALUE,
  --backs VALUE, --back-offset VALUE, --margin VALUE, --bleed VALUE,
  --ink VALUE, --only VALUE, --box, --card-thickness VALUE,
  --watch, --strict, --json]
lokogen studio: [--port VALUE, --no-browser]
lokogen new: [--from VALUE, --photos VALUE, --table VALUE, --title VALUE,
  --language VALUE, -l VALUE, --force, --json]
lokogen check: [--paper VALUE, --tile-size VALUE, --backs VALUE, --back-offset VALUE,
  --margin VALUE, --bleed VALUE, --ink VALUE, --strict,
  --json]
lokogen pictures: [--language VALUE, -l VALUE, --sheet VALUE, --output VALUE,
  -o VALUE, --json]
lokogen playtest: [--players VALUE, --memory VALUE, --games VALUE, --seed VALUE,
  --same-picture, --no-same-picture, --json]
lokogen calibrate: [--output VALUE, -o VALUE, --paper VALUE, --language VALUE,
  -l VALUE, --json]
lokogen printer: [--paper VALUE, --margin VALUE, --back-offset VALUE, --forget,
  --json]
lokogen export: []
lokogen export png: [--output VALUE, -o VALUE, --dpi VALUE, --bleed VALUE,
  --tile-size VALUE, --ink VALUE, --json]
lokogen export tts: [--output VALUE, -o VALUE, --url VALUE, --json]
lokogen export cut: [--output VALUE, -o VALUE, --paper VALUE, --tile-size VALUE,
  --backs VALUE, --back-offset VALUE, --margin VALUE, --bleed VALUE,
  --ink VALUE, --only VALUE, --json]
