"""What a request's body is read into. A job's process reads one too, so this does without FastAPI."""

from pydantic import BaseModel, ConfigDict, model_validator

from hardpoint.base.errors import unknown


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: object) -> object:
        if isinstance(data, bytes):
            raise ValueError("needs the header Content-Type: application/json")
        for key in data if isinstance(data, dict) else ():
            if key not in cls.model_fields:
                raise unknown("key", key, cls.model_fields)
        return data
