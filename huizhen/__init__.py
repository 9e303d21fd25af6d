"""The core of Huizhen: everything that needs neither Temporal nor HTTP."""
