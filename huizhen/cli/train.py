"""`huizhen train`: fits the classifier to the examples, a site's own among them."""

from importlib.util import find_spec

from huizhen.errors import SetupError


def train() -> None:
    """Train the classifier of first messages, and save it with the content."""
    if find_spec("sklearn") is None:
        raise SetupError("training needs scikit-learn: install Huizhen with its extra [train]")

    from huizhen.classifier import training
    from huizhen.classifier.examples import fingerprint, load_examples
    from huizhen.classifier.weights import FILE
    from huizhen.clinic import Clinic
    from huizhen.content.loader import BUILT_IN
    from huizhen.intake.impression import features_of
    from huizhen.intake.triage import screen
    from huizhen.settings import load_settings

    clinic = Clinic.load(load_settings())
    examples, path = load_examples(clinic.content), (clinic.content.site or BUILT_IN) / FILE
    read = ((one.text, clinic.reader.read(one.text)) for one in examples)
    seen = [features_of(clinic, text, one, screen(clinic, one, "en")) for text, one in read]
    weights = training.train(examples, seen, fingerprint(clinic.content))
    try:
        weights.save(path)
    except OSError as error:
        raise SetupError(f"cannot write {path}: {error.strerror}") from error
    print(f"Learnt from {len(examples):,} examples. Saved to {path}.")
