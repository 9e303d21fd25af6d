"""Which foods may be named for a pattern. Whether they suit one patient is for `check_herbs`."""

from huizhen.tcm.axes import Axes
from huizhen.tcm.herbs import Herb

_WORSENS = {"cold": ("寒", "凉"), "heat": ("热", "温")}


def is_food(herb: Herb) -> bool:
    """An ordinary food, or on the food-and-medicine list as more than a seasoning."""
    return herb.food or herb.listed == "food"


def agrees(herb: Herb, axes: Axes) -> bool:
    """Nothing cools the cold or warms the hot, and no herb drains the weak or feeds an excess."""
    contrary = {"deficiency": herb.drains, "excess": herb.tonifies}.get(axes.strength, False)
    return herb.nature not in _WORSENS.get(axes.temperature, ()) and (herb.food or not contrary)
