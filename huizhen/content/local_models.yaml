# The open models that Huizhen offers to fetch and serve. The first that fits in the machine's
# memory is suggested. docs/models.md says why these.

# Tokens. From 16,000 the lead is told everything.
context: 16384

# `name` is Ollama's. One that begins with http:// comes from a registry of the site's own.
# `download` and `memory` are in GB. `memory` is the least that the machine must have in all, a
# little under the size that it is sold as.
models:
  - {name: "qwen3.5:35b-a3b", download: 24, memory: 40, licence: Apache-2.0}
  - {name: "qwen3.5:9b", download: 6.6, memory: 14, licence: Apache-2.0}
  - {name: "qwen3.5:4b", download: 3.4, memory: 7.5, licence: Apache-2.0}
