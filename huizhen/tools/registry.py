"""Every tool, by name. Adding one is writing a typed function and listing it here."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, get_type_hints

from pydantic import BaseModel, JsonValue, ValidationError

from huizhen.errors import InputError
from huizhen.tools.base import ToolContext, ToolResult
from huizhen.tools.latest_observation import latest_observation
from huizhen.tools.medications import medications

ToolFunction = Callable[[ToolContext, Any], ToolResult]


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    arguments: type[BaseModel]
    function: ToolFunction

    @classmethod
    def of(cls, function: ToolFunction) -> "Tool":
        """Takes the function's name, its docstring's first line and the type of `arguments`."""
        description = inspect.cleandoc(function.__doc__ or "").partition("\n")[0]
        return cls(function.__name__, description, get_type_hints(function)["arguments"], function)

    def call(self, context: ToolContext, arguments: Mapping[str, JsonValue]) -> ToolResult:
        """Blocks while files are parsed, so keep it off the event loop."""
        try:
            checked = self.arguments.model_validate(dict(arguments))
        except ValidationError as error:
            raise InputError(self._explain(error)) from error
        return self.function(context, checked)

    def _explain(self, error: ValidationError) -> str:
        problems = []
        for problem in error.errors():
            field = ".".join(map(str, problem["loc"]))
            if problem["type"] == "extra_forbidden":
                problems.append(f"there is no argument {field!r}")
            elif problem["type"] == "missing":
                problems.append(f"the argument {field!r} is missing")
            else:
                problems.append(f"{field}: {problem['msg']}")
        takes = ", ".join(self.arguments.model_fields) or "no arguments"
        return f"{self.name}: {'; '.join(problems)} (it takes {takes})"


TOOLS: Mapping[str, Tool] = {
    tool.name: tool for tool in (Tool.of(latest_observation), Tool.of(medications))
}


def find_tool(name: str) -> Tool:
    if name not in TOOLS:
        raise InputError(f"there is no tool named {name!r}: the tools are {', '.join(TOOLS)}")
    return TOOLS[name]
