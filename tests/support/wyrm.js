// A 5e stat block, as a brew prints one.
export const WYRM = `> ## Silt Wyrm
> *Huge dragon, neutral*
> ___
> - **Armor Class** 17 (natural armor)
> - **Hit Points** 90 (12d12 + 12)
> - **Speed** 30 ft.
> ___
> |STR|DEX|CON|INT|WIS|CHA|
> |:-:|:-:|:-:|:-:|:-:|:-:|
> |20 (+5)|8 (−1)|12 (+1)|10 (+0)|12 (+1)|14 (+2)|
> ___
> - **Saving Throws** Con +4, Wis +4
> - **Skills** Animal Handling +4, Stealth +2
> - **Challenge** 6 (2,300 XP)
> ___
> ***Shrug (2/Day).*** It turns a failed save into a success.
>
> ### Actions
> ***Bite.*** *Melee Weapon Attack:* +8 to hit. *Hit:* 16 (2d10 + 5) piercing damage.
>
> ***Silt Breath (Recharge 5–6).*** Mud fills a cone, for 21 (6d6) damage.
>
> ### Legendary Actions
> The wyrm can take 2 legendary actions.
>
> ***Lash.*** It knocks one creature prone.
`;
