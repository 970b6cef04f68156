"""Learn BattleChrome with sb3-contrib's MaskablePPO, and then seat it at the table.

pip install '.[rl]' sb3-contrib
cd examples
python maskable_ppo.py [STEPS]
hardpoint serve --bot Pupil=maskable_ppo:Pupil
"""

import sys
from functools import cache

import torch
from gymnasium.wrappers import TransformObservation
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from torch import nn

import hardpoint.rl

GAME, FILE, WIDTH = "battlechrome", "maskable_ppo.zip", 64
LAYOUT = hardpoint.rl.env(GAME).layout


class RowScorer(nn.Module):
    """An index means nothing in itself, so one small network scores each option's row, beside the table."""

    def __init__(self):
        super().__init__()
        self.latent_dim_pi, self.latent_dim_vf = LAYOUT.actions, WIDTH
        self.table = nn.Sequential(nn.LazyLinear(WIDTH), nn.Tanh())
        self.row = nn.LazyLinear(WIDTH)
        self.score = nn.Sequential(nn.Tanh(), nn.Linear(WIDTH, 1))
        self.forward(torch.zeros(1, LAYOUT.size))  # which sizes the lazy layers

    def forward(self, observation):
        parts = LAYOUT.split(observation)
        table = self.table(torch.cat([parts["situation"], parts["units"].flatten(1)], 1))
        return self.score(self.row(parts["options"]) + table[:, None]).squeeze(2), table

    def forward_actor(self, observation):
        return self.forward(observation)[0]

    def forward_critic(self, observation):
        return self.forward(observation)[1]


class RowPolicy(MaskableActorCriticPolicy):
    def _build_mlp_extractor(self):
        self.mlp_extractor = RowScorer()

    def _build(self, lr_schedule):
        super()._build(lr_schedule)
        self.action_net = nn.Identity()  # the scores are the logits


@cache
def trained():
    return MaskablePPO.load(FILE, custom_objects={"policy_class": RowPolicy})


class Pupil:
    def choose(self, battle, seat):
        def policy(seen):
            return trained().predict(
                seen["observation"], action_masks=seen["action_mask"], deterministic=True
            )[0]

        return hardpoint.rl.choose(battle, seat, policy)


if __name__ == "__main__":
    torch.set_num_threads(1)
    steps = int(sys.argv[1]) if sys.argv[1:] else 60_000
    env = hardpoint.rl.gym_env(GAME, opponent="random")
    env = TransformObservation(env, lambda seen: seen["observation"], env.observation_space["observation"])
    settings = {"n_steps": min(steps, 2048), "batch_size": 256, "n_epochs": 4, "learning_rate": 1e-3}
    MaskablePPO(RowPolicy, env, gamma=1.0, ent_coef=0.01, seed=1, verbose=1, **settings).learn(steps).save(
        FILE
    )
    print(f"Try it: hardpoint sim {GAME} --bot maskable_ppo:Pupil --bot random")
