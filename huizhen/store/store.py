"""The store's parts, opened together. Their methods block, so call them from a thread."""

from huizhen.settings import Settings
from huizhen.store.audit import Audit
from huizhen.store.consultations import Consultations
from huizhen.store.database import open_database
from huizhen.store.drafts import Drafts
from huizhen.store.events import Events
from huizhen.store.history import History
from huizhen.store.installation import Installation
from huizhen.store.ledger import Ledger
from huizhen.store.revocations import Revocations
from huizhen.store.sessions import Sessions
from huizhen.store.uploads import Uploads


class Store:
    def __init__(self, settings: Settings) -> None:
        self.database = open_database(settings)
        self.keyring = self.database.keyring
        self.installation = Installation(self.database)
        self.sessions = Sessions(self.database)
        self.events = Events(self.database)
        self.consultations = Consultations(self.database, self.events)
        self.drafts = Drafts(self.database)
        self.ledger = Ledger(self.database)
        self.uploads = Uploads(self.database)
        self.history = History(self.database, self.events)
        self.revocations = Revocations(self.database)
        self.audit = Audit(self.database)
