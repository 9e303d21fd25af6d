# How each OpenAI-compatible server wants to be called. HUIZHEN_MODEL_PROVIDER names an entry;
# without it, the address decides, and `generic` is the rest.

ollama:
  url: http://127.0.0.1:11434/v1
  hosts: [":11434"]
  temperature: 0
  thinking_off: '{"reasoning_effort": "none"}'
  concurrency: 1

llama-server:
  url: http://127.0.0.1:8080/v1
  temperature: 0
  thinking_off: '{"chat_template_kwargs": {"enable_thinking": false}}'
  concurrency: 2

vllm:
  url: http://127.0.0.1:8000/v1
  temperature: 0
  thinking_off: '{"chat_template_kwargs": {"enable_thinking": false}}'

# No one thinking switch or temperature suits all of its models, so neither is sent.
openai:
  url: https://api.openai.com/v1
  hosts: ["api.openai.com:443"]
  cap_field: max_completion_tokens
  reasoning_tokens: 4000

deepseek:
  url: https://api.deepseek.com/v1
  hosts: ["api.deepseek.com:443"]
  format: json_object
  temperature: 0
  thinking_off: '{"thinking": {"type": "disabled"}}'

# Its address depends on the workspace and the region.
dashscope:
  hosts: [".aliyuncs.com:443"]
  format: json_object
  temperature: 0
  thinking_off: '{"enable_thinking": false}'

generic: {}

# For a server that refuses `response_format`. The schema is in the prompt either way.
plain:
  format: none
