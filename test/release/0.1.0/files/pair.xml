<bulletml>
  <action label="top">
    <repeat>
      <times>3</times>
      <action>
        <fire><direction>20 * $rand - 10</direction><speed>1 + $rank</speed><bullet /></fire>
        <wait>8</wait>
      </action>
    </repeat>
  </action>
</bulletml>
