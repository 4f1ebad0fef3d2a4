<?xml version="1.0"?>
<!-- Sequences, timed changes, acceleration and random draws, as BulletML means them. -->
<bulletml>
  <action label="top">
    <repeat>
      <times>220</times>
      <action>
        <fire>
          <direction type="sequence">23.7 + $rand</direction>
          <speed>1 + $rank</speed>
          <bulletRef label="pod"><param>$rand * 90 - 45</param></bulletRef>
        </fire>
        <wait>4</wait>
      </action>
    </repeat>
  </action>
  <bullet label="pod">
    <action>
      <changeDirection><direction type="relative">$1</direction><term>25</term></changeDirection>
      <changeSpeed><speed>0.3</speed><term>30</term></changeSpeed>
      <wait>35</wait>
      <repeat>
        <times>3</times>
        <action>
          <fire>
            <direction type="aim">$rand * 120 - 60</direction>
            <bullet><action><accel><vertical type="relative">1.5</vertical><term>40</term></accel></action></bullet>
          </fire>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
